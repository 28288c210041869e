// Bessel functions of integer order, from F(k + 1) = (2k/x)·F(k) − F(k − 1). The recurrence runs in two
// parts, behind a vote, so that it adds little to the error of orders 0 and 1. A negative order is
// reflected: F(−n) = (−1)^n·F(n).
#pragma once

#include "log.hpp"

namespace simt_math::body {

/// The recurrence takes about one step for each order. Beyond this, a result is NaN unless it is
/// certainly zero or infinite.
inline constexpr float highest_bessel_order = 65536.0f;

/// Whether Jn(a) certainly rounds to zero, and Yn(a) to −inf, for n ≥ 2; false for lower orders.
///
/// With w = √(1 − a²/n²) and η = n·(atanh w − w), Kapteyn's inequality is |Jn(a)| ≤ e^−η (DLMF
/// 10.14.5), and Debye's expansion is −Yn(a) ≈ e^η·√(2/πnw). η > 104 therefore suffices for every
/// int n. The threshold leaves 2% for the rounding of n and η.
template <class V>
SIMT_MATH_INLINE MaskOf<V> is_bessel_saturated(V order, V a) {
  const V n = max_ordered(order, 1.0f);
  const V clamped = max_ordered(min_ordered(a, n), 0x1p-90f);
  const V inverse_order = rcp_unchecked(n);
  const V square = (n - clamped) * inverse_order * ((n + clamped) * inverse_order);
  const V w = sqrt_unchecked(square);
  const V ratio = fma(w, n, n) * rcp_unchecked(clamped);
  // For a small w the difference cancels, and two terms of its series are a close lower bound.
  const V exponent_per_order = select(w < 0.25f, w * square * fma(square, 0.2f, 1.0f / 3),
                                      log_by_table(Split<V>{mantissa(ratio), exponent(ratio)}) - w);
  return n * exponent_per_order > 106.0f;
}

/// How one call of `jnf` or `ynf` is resolved.
template <class V>
struct BesselOrder {
  /// |n|; or 0 where the recurrence is not needed, so that such a lane takes no step.
  V order;
  MaskOf<V> is_saturated;
  /// The order is too high, and the result is not known without the recurrence.
  MaskOf<V> is_unsupported;
};

/// Domain: a ≥ 0, or NaN, which gives an unspecified `is_saturated`.
template <class V>
SIMT_MATH_INLINE BesselOrder<V> classify_order(IntOf<V> n, V a) {
  const V order = abs(to_float(n));
  const auto is_saturated = is_bessel_saturated(order, a);
  const auto is_open = (a < plus_infinity<V>()) & !is_saturated;
  const auto is_supported = order <= highest_bessel_order;
  return {select(is_open & is_supported, order, 0.0f), is_saturated, is_open & !is_supported};
}

/// 2/a. Beyond the clamps, orders from 2 up no longer depend on it.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> two_over(V a) {
  return quotient(FloatFloat<V>{2.0f, 0.0f},
                  {min_ordered(max_ordered(a, 0x1p-100f), 0x1p100f), 0.0f});
}

/// F(order), from F(0) and F(1).
template <class V>
SIMT_MATH_INLINE FloatFloat<V> recur_upward(V order, FloatFloat<V> step, V zeroth, V first) {
  FloatFloat<V> previous{zeroth, 0.0f};
  FloatFloat<V> current{first, 0.0f};
  for (int k = 1; any(order > static_cast<float>(k)); ++k) {
    const auto is_running = order > static_cast<float>(k);
    // A finished lane multiplies by zero, so that it cannot overflow.
    const auto next = step * select(is_running, static_cast<float>(k), 0.0f) * current + -previous;
    previous = current;
    current = choose(is_running, next, current);
  }
  return choose(order == 0.0f, FloatFloat<V>{zeroth, 0.0f}, current);
}

}  // namespace simt_math::body
