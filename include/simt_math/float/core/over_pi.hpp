// What asinpi, acospi, atanpi and atan2pi share: an angle in several terms, over π.
#pragma once

#include "constants.hpp"
#include "float_float.hpp"

namespace simt_math::body {

/// The angle a + b + tail over π, rounded once. a is zero or larger than b.
template <class V>
SIMT_MATH_INLINE V in_half_turns(V a, V b, V tail) {
  const auto lead = ordered_sum(a, b);
  return rounded_product(FloatFloat<V>{lead.high, lead.low + tail},
                         constant<inverse_pi_parts, V>());
}

}  // namespace simt_math::body
