// x − n·y, with n the quotient without its fraction (core/remainder.hpp).
#pragma once

#include "core/remainder.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V fmodf(V x, V y) {
  const auto division = long_division(x, y);
  return finish_remainder(division, division.remainder, x, y);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(fmodf, ONE_BODY, FLOATS_2)
