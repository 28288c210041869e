// The standard normal distribution function (core/gaussian.hpp).
#pragma once

#include "core/gaussian.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V normcdff(V x) {
  const V tail =
      rounded(exp_by_table<V, gaussian_series>(reduce_normal_tail(at_most(abs(x), normal_limit))));
  return select(x > 0.0f, 1.0f - tail, tail);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(normcdff, ONE_BODY, FLOATS_1)
