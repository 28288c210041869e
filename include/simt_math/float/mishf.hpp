// x·tanh(ln(1 + e^x)) = x·n/(n + 2), with n = e^x·(e^x + 2).
#pragma once

#include "core/activation.hpp"

namespace simt_math::body {

template <bool Precise, class V>
SIMT_MATH_INLINE V mishf(V x) {
  using N = Number<Precise, V>;
  // From 20 on the result rounds to x.
  const V clamped = at_least(at_most(x, 20.0f), -activation_limit);
  const auto [power, k] = exp_of<N>(clamped);
  const V factor = bounded_scale(k);
  const N n = power * (times_exactly(power, factor) + V(2.0f));
  const N share = quotient(n, times_exactly(n, factor) + V(2.0f));
  const auto [lifted, undo] = magnify_tiny(clamped);
  const V y = scale(rounded_product(share, as_number<N>(lifted, V(0.0f))), k) * undo;
  return select(x > clamped, x, copysign(y, x));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(mishf, BY_TIER, FLOATS_1)
