// (x/2)·(1 + tanh u), with u = √(2/π)·(x + 0.044715·x³). That is x/(1 + e^−2u), which does not cancel.
// 2u reaches 110 before the result underflows, so both tiers form it in two parts.
#pragma once

#include "core/activation.hpp"

namespace simt_math::body {

// recipe: split_on_grid(sqrt(8 / pi), 20)
inline constexpr float gelu_linear_parts[] = {0x1.98845p+0f, 0x1.9ea1b2p-23f};
// recipe: two_parts(sqrt(8 / pi) * 44715 / 10^6)
inline constexpr float gelu_cubic_parts[] = {0x1.2444f2p-4f, 0x1.49b16ap-29f};

template <bool Precise, class V>
SIMT_MATH_INLINE V gelu_tanhf(V x) {
  // Beyond the clamps the result rounds to zero or to x.
  const V above = at_least(x, -11.0f);
  const V clamped = at_most(above, 6.0f);
  const auto square = exact_product(clamped, clamped);
  const auto cubic = constant<gelu_cubic_parts, V>();
  const auto linear = constant<gelu_linear_parts, V>();
  const V factor = fma(square.high, cubic.high, linear.high);
  // The constant term is a multiple of the factor's last place, so the difference is exact.
  const V factor_low = fma(square.high, cubic.high, linear.high - factor) +
                       fma(square.high, cubic.low, fma(square.low, cubic.high, linear.low));
  const auto w = FloatFloat<V>{factor, factor_low} * -clamped;
  if constexpr (Precise) {
    return override_as_identity(over_one_plus_exp(above, w), above);
  } else {
    return fast_over_one_plus_exp(above, w.high, w.low);
  }
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(gelu_tanhf, BY_TIER, FLOATS_1)
