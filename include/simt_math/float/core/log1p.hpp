// ln(1 + x), from the rounded sum and what that lost.
#pragma once

#include "log.hpp"

namespace simt_math::body {

/// As `log_in_parts`, of 1 + x. Domain: x above −1, finite and normalised.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> log1p_in_parts(FloatFloat<V> x) {
  const V sum = x.high + 1.0f;
  const auto [high, low, r] = reduce_log(Split<V>{mantissa(sum), exponent(sum)});
  // In the table's rows beside 1, r can be x itself. Elsewhere, ln(sum + lost) = ln sum + lost/sum.
  const auto central = abs(x.high) < 0x1p-7f;
  const V lost = select(central, 0.0f, x.high - (sum - 1.0f)) + x.low;
  return log_in_parts<V>({high, fma(lost, rcp_unchecked(min_ordered(sum, 0x1p100f)), low),
                          select(central, x.high, r)});
}

/// ln(1 + x) times the factor, with all its special cases.
template <const auto& Factor, class V>
SIMT_MATH_INLINE V scaled_log1p(V x) {
  const V y = rounded_product(log1p_in_parts<V>({x, 0.0f}), constant<Factor, V>());
  return override_as_logarithm(copysign(y, x), x + 1.0f);
}

}  // namespace simt_math::body
