// ln(1 + x), from the rounded sum and what that lost (core/log1p.hpp).
#pragma once

#include "core/fast_log.hpp"
#include "core/log1p.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V log1pf(V x) {
  const V y = rounded(log1p_in_parts<V>({x, 0.0f}));
  return override_as_logarithm(copysign(y, x), x + 1.0f);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V log1pf(V x) {
  return fast_log1p<Natural>(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(log1pf, TWO_BODIES, FLOATS_1)
