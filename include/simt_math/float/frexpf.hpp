// x as a fraction within ±[1/2, 1) and a power of two. Zero, infinity and NaN give x and 0.
#pragma once

#include "core/arithmetic.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE Pair<V, IntOf<V>> frexpf(V x) {
  const V a = abs(x);
  const auto [m, e] = split(a);
  const auto ordinary = is_positive_finite(a);
  return {select(ordinary, copysign(m * 0.5f, x), x), select(ordinary, small_to_int(e + 1.0f), 0)};
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(frexpf, ONE_BODY, FLOAT_WITH_INT)
