// √x, correctly rounded in the precise tier. A device has no branch-free instruction for that, so
// there tiny arguments are scaled into `sqrt_unchecked`'s domain.
#pragma once

#include "core/arithmetic.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V sqrtf(V x) {
  if constexpr (V::Backend::special_function_unit) {
    const auto tiny = abs(x) < 0x1p-100f;
    const V y = sqrt_unchecked(x * select(tiny, 0x1p50f, 1.0f)) * select(tiny, 0x1p-25f, 1.0f);
    return select((x == 0.0f) | (x == plus_infinity<V>()), x, y);
  } else {
    return ieee_sqrt(x);
  }
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V sqrtf(V x) {
  return fast_sqrt(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(sqrtf, TWO_BODIES, FLOATS_1)
