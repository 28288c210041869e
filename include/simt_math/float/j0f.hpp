// The Bessel function J0, within 4 ULP (core/bessel.hpp).
#pragma once

#include "core/bessel.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V j0f(V x) {
  return compute_bessel_j<0, j0_table>(abs(x));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(j0f, ONE_BODY, FLOATS_1)
