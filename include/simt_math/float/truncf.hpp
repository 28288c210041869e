// x without its fraction.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V truncf(V x) {
  return trunc(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(truncf, ONE_BODY, FLOATS_1)
