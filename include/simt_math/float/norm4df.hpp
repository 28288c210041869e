// √(a² + b² + c² + d²), with no overflow or underflow on the way (core/norm.hpp).
#pragma once

#include "core/norm.hpp"

namespace simt_math::body {

template <bool Precise, class V>
SIMT_MATH_INLINE V norm4df(V a, V b, V c, V d) {
  return norm_of_each<Precise, false>(a, b, c, d);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(norm4df, BY_TIER, FLOATS_4)
