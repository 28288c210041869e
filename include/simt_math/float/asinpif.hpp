// (asin x)/π. The angle stays in two parts until it is divided.
// The fast tier divides the rounded angle.
#pragma once

#include "asinf.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V asinpif(V x) {
  return copysign(
      rounded_product(normalised(asin_in_parts(abs(x))), constant<inverse_pi_parts, V>()), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V asinpif(V x) {
  const V angle =
      V::Backend::special_function_unit ? precise::asinf(x) : asin_without_residual<asin_series>(x);
  return angle * element<inverse_pi_parts, 0>;
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(asinpif, TWO_BODIES, FLOATS_1)
