// The nearest long, ties to even.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE auto lrintf(V x) {
  return to_long(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(lrintf, ONE_BODY, FLOAT_TO_LONG)
