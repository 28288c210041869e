// sin x and cos x, with the bits that sinf and cosf give.
#pragma once

#include "cosf.hpp"
#include "sinf.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE Pair<V, V> sincosf(V x) {
  const auto angle = reduce_radians(abs(x));
  return {times_sign_of(angle.sine(), x), angle.cosine()};
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE Pair<V, V> sincosf(V x) {
  return {fast::sinf(x), fast::cosf(x)};
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(sincosf, TWO_BODIES, FLOAT_TO_TWO)
