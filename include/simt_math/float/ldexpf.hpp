// x·2^n, rounded once.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V ldexpf(V x, IntOf<V> n) {
  const auto [m, e] = split(abs(x));
  const V k = min_ordered(max_ordered(e + to_float(n), -160.0f), 160.0f);
  // Zero, infinity and NaN are scaled by 1. The mantissa of zero, scaled by 2^k, could overflow.
  const auto ordinary = is_positive_finite(abs(x));
  return scale(select(ordinary, copysign(m, x), x), select(ordinary, k, 0.0f));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(ldexpf, ONE_BODY, FLOAT_AND_INT)
