// sin πx and cos πx, with the bits that sinpif and cospif give.
#pragma once

#include "cospif.hpp"
#include "sinpif.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE Pair<V, V> sincospif(V x) {
  const auto angle = reduce_half_turns(abs(x));
  return {times_sign_of(angle.sine(), x), angle.cosine()};
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE Pair<V, V> sincospif(V x) {
  return {fast::sinpif(x), fast::cospif(x)};
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(sincospif, TWO_BODIES, FLOAT_TO_TWO)
