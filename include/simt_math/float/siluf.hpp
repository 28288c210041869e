// x/(1 + e^−x) (core/activation.hpp).
#pragma once

#include "core/activation.hpp"

namespace simt_math::body {

template <bool Precise, class V>
SIMT_MATH_INLINE V siluf(V x) {
  const V above = at_least(x, -activation_limit);
  if constexpr (Precise) {
    return override_as_identity(over_one_plus_exp(above, -clamp_logit(x)), above);
  } else {
    return fast_over_one_plus_exp(above, -above);
  }
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(siluf, BY_TIER, FLOATS_1)
