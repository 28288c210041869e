// cos x = cos |x| (core/radians.hpp).
#pragma once

#include "core/radians.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V cosf(V x) {
  return reduce_radians(abs(x)).cosine();
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V cosf(V x) {
  return sine_by_polynomial<1>(abs(x));
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(cosf, TWO_BODIES, FLOATS_1)
