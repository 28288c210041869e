// x − n·y, with n the nearest quotient, ties to even.
#pragma once

#include "remquof.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V remainderf(V x, V y) {
  return body::remquof(x, y).first;
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(remainderf, ONE_BODY, FLOATS_2)
