// ln(1/(1 + e^−x)) = −softplus(−x).
#pragma once

#include "softplusf.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V logsigmoidf(V x) {
  return -precise::softplusf(-x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V logsigmoidf(V x) {
  return -fast::softplusf(-x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(logsigmoidf, TWO_BODIES, FLOATS_1)
