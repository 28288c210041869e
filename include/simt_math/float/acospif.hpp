// (acos x)/π. The angle stays in its terms until it is divided.
// The fast tier divides the rounded angle.
#pragma once

#include "acosf.hpp"
#include "core/over_pi.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V acospif(V x) {
  const auto [turns, lead, tail] = acos_terms(x);
  return in_half_turns(turns * half_pi, lead, tail);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V acospif(V x) {
  return acos_without_residual<asin_series>(x) * element<inverse_pi_parts, 0>;
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(acospif, TWO_BODIES, FLOATS_1)
