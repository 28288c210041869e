// x·2^n, rounded once.
#pragma once

#include "ldexpf.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V scalbnf(V x, IntOf<V> n) {
  return body::ldexpf(x, n);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(scalbnf, ONE_BODY, FLOAT_AND_INT)
