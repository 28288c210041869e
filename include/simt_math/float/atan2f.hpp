// atan2(y, x) = ±|n·π/2 + atan q|, with y's sign, where q is the smaller magnitude over the larger
// and n, from −2 to 1, names the octant.
//
// The precise tier carries q in two parts: the quotient's rounding alone would cost a whole ULP.
#pragma once

#include "core/atan.hpp"

namespace simt_math::body {

// recipe: on_grid(pi / 2, 22)
inline constexpr float half_pi_on_grid = 0x1.921fb4p+0f;
// recipe: nearest(pi / 2 - on_grid(pi / 2, 22))
inline constexpr float half_pi_off_grid = 0x1.4442d2p-24f;

// The slope of atan, to 2%.
// recipe: fit(1 / (1 + x^2), 0, [|0, 1, 2|], [0; 1])
inline constexpr float atan_slope[] = {0x1.05a416p+0f, -0x1.7441fep-2f, -0x1.5b2d0ap-3f};

template <class V>
struct Fraction {
  V numerator;
  V denominator;
};

template <class V>
SIMT_MATH_INLINE Fraction<V> sorted_magnitudes(V y, V x) {
  return {min_ordered(abs(y), abs(x)), max_ordered(abs(y), abs(x))};
}

/// The same ratio, scaled so that the denominator has a normal reciprocal and the quotient's
/// residual does not underflow. 0/0 and finite/inf become 0, and inf/inf becomes 1.
template <class V>
SIMT_MATH_INLINE Fraction<V> tamed(Fraction<V> q) {
  constexpr float ceiling = 0x1p124f;
  // A factor of zero turns an infinity into NaN, which `min_ordered` turns into the ceiling.
  const V factor = select(q.denominator < 0x1p60f, 0x1p60f,
                          select(q.denominator < plus_infinity<V>(), 0x1p-4f, 0.0f));
  return {min_ordered(q.numerator * factor, ceiling),
          min_ordered(fma(q.denominator, factor, 0x1p-120f), ceiling)};
}

template <class V>
SIMT_MATH_INLINE V quarter_turns(V y, V x) {
  const V x_sign = copysign(1.0f, x);
  return select(abs(y) > abs(x), -x_sign, x_sign - 1.0f);
}

template <class V>
SIMT_MATH_INLINE V finish_atan2(V angle, V y, V x) {
  return select(unordered(y, x), not_a_number<V>(), copysign(angle, y));
}

/// n·π/2 + atan q = base + t + tail, for a tamed q.
template <class V>
struct OctantTerms {
  V base;
  V t;
  V tail;
};

template <class V>
SIMT_MATH_INLINE OctantTerms<V> octant_terms(Fraction<V> ratio, V n) {
  const auto [numerator, denominator] = ratio;
  const V reciprocal = rcp_unchecked(denominator);
  const V q = numerator * reciprocal;
  const V q_low = fnma(q, denominator, numerator) * reciprocal;

  const auto [base, t, excess] = atan_of_tiny_too(q, bits(q));
  const V low = fma(q_low, polynomial<atan_slope>(q), n * half_pi_off_grid);
  return {fma(n, half_pi_on_grid, base), t, fma(excess, t, low)};
}

/// The fast tier's q.
template <class V>
SIMT_MATH_INLINE V rounded_ratio(V y, V x) {
  V q;
  if constexpr (V::Backend::special_function_unit) {
    const auto [numerator, denominator] = tamed(sorted_magnitudes(y, x));
    const V reciprocal = fast_rcp(denominator);
    q = numerator * reciprocal;
    q = fma(fnma(q, denominator, numerator), reciprocal, q);
  } else {
    // 0/0 and inf/inf are NaN, which `min_ordered` turns into 1.
    const auto [numerator, denominator] = sorted_magnitudes(y, x);
    q = select(denominator == 0.0f, 0.0f, min_ordered(ieee_div(numerator, denominator), 1.0f));
  }
  return q;
}

namespace precise {

template <class V>
SIMT_MATH_INLINE V atan2f(V y, V x) {
  const auto [base, t, tail] = octant_terms(tamed(sorted_magnitudes(y, x)), quarter_turns(y, x));
  return finish_atan2(base + (t + tail), y, x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V atan2f(V y, V x) {
  return finish_atan2(fma(quarter_turns(y, x), half_pi, atan_by_polynomial(rounded_ratio(y, x))), y,
                      x);
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(atan2f, TWO_BODIES, FLOATS_2)
