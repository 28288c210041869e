// x's exponent. As on CUDA, zero and NaN give the least int, and infinity the greatest.
#pragma once

#include "core/arithmetic.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE IntOf<V> ilogbf(V x) {
  const V a = abs(x);
  return select(is_positive_finite(a), small_to_int(split(a).exponent),
                select(a == plus_infinity<V>(), ~sign_bit, sign_bit));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(ilogbf, ONE_BODY, FLOAT_TO_INT)
