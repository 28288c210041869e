// ln |Γ(x)|, below 1 ULP.
//
// From 1/2 to 8 it is a piecewise polynomial (core/gamma.hpp). The other ranges are behind votes:
//
//     x ≥ 8:     (x − 1/2)·(ln x − 1) + (ln 2π − 1)/2 + 1/(12x) − ...        (Stirling)
//     x < 1/2:   ±ln Γ(1 + |x|) − ln |d|, with d = x above zero and (sin πx)/π below
//
// Where that difference cancels, core/gamma_zeros.hpp replaces it.
#pragma once

#include "core/gamma.hpp"
#include "core/gamma_zeros.hpp"

namespace simt_math::body {

// recipe: nearest((log(2 * pi) - 1) / 2)
inline constexpr float stirling_constant = 0x1.acfe3ap-2f;

// What Stirling's formula leaves, times x, in 1/x².
// mpfr recipe: series(lambda u: (lgamma(u**-0.5)[0] + (u**-0.5 - 0.5) * log(u) / 2 + u**-0.5
//   - log(2 * pi) / 2) * u**-0.5, 1 / 63.9, terms=2, bits=21)
inline constexpr float short_stirling_coefficients[] = {0x1.55554ep-4f, -0x1.6a7a34p-9f};

/// ln Γ(x). The high part of ln x − 1 is exact, and the rest is below a fortieth of it, so only the
/// last FMA's rounding is large. Domain: x ≥ 8 and finite.
template <class V>
SIMT_MATH_INLINE V compute_log_gamma_by_stirling(V x) {
  const auto logarithm = reduce_log(Split<V>{mantissa(x), exponent(x)});
  const V high = logarithm.high - 1.0f;
  const V low = logarithm.r + log_tail(logarithm);
  const V reciprocal = rcp_unchecked(min_ordered(x, 0x1p40f));
  const V series = fma(polynomial<short_stirling_coefficients>(reciprocal * reciprocal), reciprocal,
                       stirling_constant);
  return fma(x, high, fma(x, low, fma(high + low, -0.5f, series)));
}

/// Domain: x ≤ 1/2, and not a pole.
template <class V>
SIMT_MATH_INLINE V compute_log_gamma_by_reflection(V x) {
  const V a = abs(x);
  const auto divisor = gamma_divisor(x);
  const auto logarithm = extended_log(abs(divisor.high));
  // Nearer zero the divisor is x, with no low part.
  const V excess = divisor.low * rcp_unchecked(select(a < 0x1p-20f, 1.0f, divisor.high));
  const V y = rounded(times_exactly(compute_log_factorial(a), copysign(1.0f, x)) +
                      -FloatFloat<V>{logarithm.high, logarithm.low + excess});

  const auto cancels = abs(y) < gamma_zero_threshold;
  if (any(cancels)) {
    return select(cancels, compute_log_gamma_near_zero(select(cancels, x, -2.5f)), y);
  }
  return y;
}

template <class V>
SIMT_MATH_INLINE V lgammaf(V x) {
  V y = rounded(look_up_log_gamma(at_least(at_most(x, stirling_start), 0.5f) - 1.0f));

  const auto is_large = x >= stirling_start;
  if (any(is_large)) {
    // Infinity is clamped to a value that overflows.
    const V z = min_ordered(max_ordered(x, stirling_start), 0x1p123f);
    y = select(is_large, compute_log_gamma_by_stirling(z), y);
  }

  const auto is_small = x < 0.5f;
  if (any(is_small)) {
    const auto is_pole = rint(x) == x;
    const V reflected = compute_log_gamma_by_reflection(select(is_small & !is_pole, x, 0.5f));
    y = select(is_small, select(is_pole, plus_infinity<V>(), reflected), y);
  }
  return y;
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(lgammaf, ONE_BODY, FLOATS_1)
