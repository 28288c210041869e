// The nearest whole number, ties to even.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V nearbyintf(V x) {
  return rint(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(nearbyintf, ONE_BODY, FLOATS_1)
