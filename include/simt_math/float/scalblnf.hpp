// x·2^n, rounded once, for a long n.
#pragma once

#include "ldexpf.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V scalblnf(V x, IntOf<V> low, IntOf<V> high) {
  // Beyond an int, n is as good as the largest int of its sign.
  const auto spill = high ^ (low >> 31);
  return body::ldexpf(x, select((spill < 0) | (spill > 0), (high >> 31) ^ ~sign_bit, low));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(scalblnf, ONE_BODY, FLOAT_AND_LONG)
