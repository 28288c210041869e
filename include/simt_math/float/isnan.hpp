// Whether x is NaN.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE MaskOf<V> isnan(V x) {
  return unordered(x, x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(isnan, ONE_BODY, FLOAT_TO_BOOL)
