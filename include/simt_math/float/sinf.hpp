// sin x = ±sin |x| (core/radians.hpp).
#pragma once

#include "core/radians.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V sinf(V x) {
  return times_sign_of(reduce_radians(abs(x)).sine(), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V sinf(V x) {
  return times_sign_of(sine_by_polynomial<0>(abs(x)), x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(sinf, TWO_BODIES, FLOATS_1)
