// sin πx = ±sin π|x|, which gives each zero the sign of x. The precise tier is core/half_turns.hpp's,
// and the fast one core/fast_sine.hpp's.
#pragma once

#include "core/fast_sine.hpp"
#include "core/half_turns.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V sinpif(V x) {
  return times_sign_of(reduce_half_turns(abs(x)).sine(), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V sinpif(V x) {
  return times_sign_of(fast_sinpi(within_one_turn(abs(x))), x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(sinpif, TWO_BODIES, FLOATS_1)
