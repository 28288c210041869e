// 1/(1 + e^−x) (core/activation.hpp).
#pragma once

#include "core/activation.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V sigmoidf(V x) {
  return over_one_plus_exp(V(1.0f), -clamp_logit(x));
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V sigmoidf(V x) {
  const V denominator = fast_exp(-x) + 1.0f;
  const V y = fast_rcp(denominator);
  if constexpr (V::Backend::special_function_unit) {
    // A Newton step makes 1 and 1/2 exact. At infinity, `min_ordered` turns its NaN into a harmless factor.
    return fma(y, min_ordered(fnma(denominator, y, 1.0f), 1.0f), y);
  } else {
    return y;
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(sigmoidf, TWO_BODIES, FLOATS_1)
