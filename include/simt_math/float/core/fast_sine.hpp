// The fast tier's sine in half turns: sin πt = p·Q(|p|), with p = t·(1 − |t|).
//
// p takes one rounding, so it has the sine's zeros, peaks and monotonic intervals. Every coefficient
// of Q is positive, so each step of Horner's rule keeps that order. An odd polynomial in t cannot: near
// a peak its rounding errors exceed the step from one float to the next.
#pragma once

#include "arithmetic.hpp"

namespace simt_math::body {

// Q. Horner's rule gives exactly 4 at the peak, p = 1/4, so no result exceeds 1.
// recipe: fit(cos(pi * sqrt(1 / 4 - x)), 0, [|1, ..., 5|], [2^-20; 1 / 4 - 2^-20])
inline constexpr float fast_sine_coefficients[] = {0x1.921fb6p+1f, 0x1.921f88p+1f, 0x1.1d95a2p+0f,
                                                   0x1.a23272p-3f, 0x1.9732c4p-6f};

/// sin πt, with +0 at each zero. Domain: |t| ≤ 1, or NaN.
template <class V>
SIMT_MATH_INLINE V fast_sinpi(V t) {
  const V p = fnma(t, abs(t), t);
  return p * polynomial<fast_sine_coefficients>(abs(p));
}

}  // namespace simt_math::body
