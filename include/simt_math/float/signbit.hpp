// Whether x's sign bit is set, as it is in −0.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE MaskOf<V> signbit(V x) {
  return bits(x) < 0;
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(signbit, ONE_BODY, FLOAT_TO_BOOL)
