// min(max(x, low), high), but a NaN in x passes through. A NaN limit is no limit.
#pragma once

#include "fmaxf.hpp"
#include "fminf.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V clampf(V x, V low, V high) {
  return select(unordered(x, x), x, body::fminf(body::fmaxf(x, low), high));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(clampf, ONE_BODY, FLOATS_3)
