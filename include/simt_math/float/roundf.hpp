// The nearest whole number, ties away from zero.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

// Adding a whole half would carry the float just below 1/2 up to 1.
// recipe: 1 / 2 - 2^-25
inline constexpr float just_below_half = 0x1.fffffep-2f;

template <class V>
SIMT_MATH_INLINE V roundf(V x) {
  return trunc(x + copysign(just_below_half, x));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(roundf, ONE_BODY, FLOATS_1)
