// The least whole number that is not below x.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V ceilf(V x) {
  return ceil(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(ceilf, ONE_BODY, FLOATS_1)
