// The Bessel function J1, within 4 ULP (core/bessel.hpp).
#pragma once

#include "core/bessel.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V j1f(V x) {
  return times_sign_of(compute_bessel_j<1, j1_table>(abs(x)), x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(j1f, ONE_BODY, FLOATS_1)
