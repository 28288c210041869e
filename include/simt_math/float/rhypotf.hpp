// 1/√(a² + b²), with no overflow or underflow on the way (core/norm.hpp).
#pragma once

#include "core/norm.hpp"

namespace simt_math::body {

template <bool Precise, class V>
SIMT_MATH_INLINE V rhypotf(V a, V b) {
  return norm_of_each<Precise, true>(a, b);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(rhypotf, BY_TIER, FLOATS_2)
