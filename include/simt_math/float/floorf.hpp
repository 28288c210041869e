// The greatest whole number that is not above x.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V floorf(V x) {
  return floor(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(floorf, ONE_BODY, FLOATS_1)
