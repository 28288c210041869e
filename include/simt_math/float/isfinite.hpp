// Whether x is neither infinite nor NaN.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE MaskOf<V> isfinite(V x) {
  return abs(x) < plus_infinity<V>();
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(isfinite, ONE_BODY, FLOAT_TO_BOOL)
