// a·b + c, rounded once.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V fmaf(V a, V b, V c) {
  return fma(a, b, c);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(fmaf, ONE_BODY, FLOATS_3)
