// e^x − 1 (core/expm1.hpp). Beyond the clamps it rounds to −1 or to infinity.
#pragma once

#include "core/expm1.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V clamp_expm1(V x) {
  return at_least(at_most(x, 88.723f), -20.0f);
}

namespace precise {

template <class V>
SIMT_MATH_INLINE V expm1f(V x) {
  const V clamped = clamp_expm1(x);
  const V steps = steps_toward_zero(clamped, log2_e);
  const FloatFloat<V> r{fnma(steps, ln2 / 16, clamped), steps * (-ln2_low / 16)};
  return exp_minus_one(steps, r, x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V expm1f(V x) {
  const V clamped = clamp_expm1(x);
  const V k = rint(fma(clamped, log2_e, underflow_guard));
  return exp_minus_one_by_polynomial(k, exp_remainder(clamped, k), x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(expm1f, TWO_BODIES, FLOATS_1)
