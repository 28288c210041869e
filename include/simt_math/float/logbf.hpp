// x's exponent, as a float.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V logbf(V x) {
  return override_as_logarithm(split(abs(x)).exponent, abs(x));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(logbf, ONE_BODY, FLOATS_1)
