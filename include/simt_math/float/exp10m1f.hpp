// 10^x − 1 (core/expm1.hpp). Beyond the clamps it rounds to −1 or to infinity.
#pragma once

#include "core/expm1.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V clamp_exp10m1(V x) {
  return at_least(at_most(x, 38.5319f), -9.0f);
}

namespace precise {

template <class V>
SIMT_MATH_INLINE V exp10m1f(V x) {
  const V clamped = clamp_exp10m1(x);
  const V steps = steps_toward_zero(clamped, log2_10);
  const FloatFloat<V> rest{fnma(steps, element<log10_2_parts, 0> / 16, clamped),
                           steps * (-element<log10_2_parts, 1> / 16)};
  const auto r = rest * constant<ln10_parts, V>();
  return exp_minus_one(steps, r, x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V exp10m1f(V x) {
  const V clamped = clamp_exp10m1(x);
  const V k = rint(fma(clamped, log2_10, underflow_guard));
  return exp_minus_one_by_polynomial(k, exp10_remainder(clamped, k) * element<ln10_parts, 0>, x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(exp10m1f, TWO_BODIES, FLOATS_1)
