// Whether x is infinite, of either sign.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE MaskOf<V> isinf(V x) {
  return abs(x) == plus_infinity<V>();
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(isinf, ONE_BODY, FLOAT_TO_BOOL)
