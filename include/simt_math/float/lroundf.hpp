// The nearest long, ties away from zero.
#pragma once

#include "roundf.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE auto lroundf(V x) {
  return to_long(body::roundf(x));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(lroundf, ONE_BODY, FLOAT_TO_LONG)
