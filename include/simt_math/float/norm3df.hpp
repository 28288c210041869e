// √(a² + b² + c²), with no overflow or underflow on the way (core/norm.hpp).
#pragma once

#include "core/norm.hpp"

namespace simt_math::body {

template <bool Precise, class V>
SIMT_MATH_INLINE V norm3df(V a, V b, V c) {
  return norm_of_each<Precise, false>(a, b, c);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(norm3df, BY_TIER, FLOATS_3)
