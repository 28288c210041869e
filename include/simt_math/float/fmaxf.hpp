// The larger of x and y, or the one that is not NaN. As on CUDA, −0 is below +0.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V fmaxf(V x, V y) {
  return max_number(x, y);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(fmaxf, ONE_BODY, FLOATS_2)
