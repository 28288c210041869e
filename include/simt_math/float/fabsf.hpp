// |x|.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V fabsf(V x) {
  return abs(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(fabsf, ONE_BODY, FLOATS_1)
