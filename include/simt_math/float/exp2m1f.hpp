// 2^x − 1 (core/expm1.hpp). Beyond the clamps it rounds to −1 or to infinity.
#pragma once

#include "core/expm1.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V clamp_exp2m1(V x) {
  return at_least(at_most(x, 128.0001f), -30.0f);
}

namespace precise {

template <class V>
SIMT_MATH_INLINE V exp2m1f(V x) {
  const V clamped = clamp_exp2m1(x);
  const V steps = steps_toward_zero(clamped, 1);
  const auto r = constant<ln2_parts, V>() * fnma(steps, 1.0f / 16, clamped);
  return exp_minus_one(steps, r, x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V exp2m1f(V x) {
  const V clamped = clamp_exp2m1(x);
  const V k = rint(clamped);
  return exp_minus_one_by_polynomial(k, (clamped - k) * ln2, x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(exp2m1f, TWO_BODIES, FLOATS_1)
