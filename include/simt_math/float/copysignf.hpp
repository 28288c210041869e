// x's magnitude with y's sign.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V copysignf(V x, V y) {
  return copysign(x, y);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(copysignf, ONE_BODY, FLOATS_2)
