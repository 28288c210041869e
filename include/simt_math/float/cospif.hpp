// cos πx. The precise tier is core/half_turns.hpp's. The fast one is sin π(1/2 − |x|) on the half
// period (core/fast_sine.hpp).
#pragma once

#include "core/fast_sine.hpp"
#include "core/half_turns.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V cospif(V x) {
  return reduce_half_turns(x).cosine();
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V cospif(V x) {
  return fast_sinpi(0.5f - abs(within_one_turn(x)));
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(cospif, TWO_BODIES, FLOATS_1)
