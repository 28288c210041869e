// e^x = 2^k · e^r, with k a multiple of 1/16 from a table and a cubic for e^r (core/exp.hpp).
#pragma once

#include "core/fast_exp.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V expf(V x) {
  // The clamp is the only special case: it keeps NaN, and scaling gives zero and infinity.
  return rounded(exp_of<V>(clamp_magnitude(x, exp_limit)));
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V expf(V x) {
  return fast_exp(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(expf, TWO_BODIES, FLOATS_1)
