// atanh x = ±ln((1 + a)/(1 − a))/2, with a = |x|. The quotient q is cut short so that q ± 1 are exact,
// and with them what q lacks: (1 + a) − q·(1 − a).
#pragma once

#include "core/fast_log.hpp"

namespace simt_math::body {

// recipe: 1 - 2^-24
inline constexpr float just_below_one = 0x1.fffffep-1f;

template <bool Precise, class V>
SIMT_MATH_INLINE V rough_quotient(V a, V b) {
  return Precise || !V::Backend::special_function_unit ? div_unchecked(a, b) : a * fast_rcp(b);
}

template <bool Precise, class V>
SIMT_MATH_INLINE V atanhf(V x) {
  const V a = abs(x);
  const V inside = min_ordered(max_ordered(a, 0x1p-13f), just_below_one);
  const V sum = 1.0f + inside;
  const V q = clear_low_bits<2>(rough_quotient<Precise>(sum, 1.0f - inside));
  // At the last a, q ± 1 do round. The floor hides that.
  const V lack = rough_quotient<Precise>(
      max_ordered(fma(inside, q + 1.0f, 1.0f - q), Precise ? -0x1p-22f : -0x1p-20f), sum);
  V logarithm;
  if constexpr (Precise) {
    logarithm = log_by_table(Split<V>{mantissa(q), exponent(q)}, lack);
  } else {
    logarithm = fast_log_of_ordinary<Natural, true>(q, lack);
  }
  // Below 2^-12 the result rounds to x.
  return copysign(override_as_logarithm(select(a < 0x1p-12f, a, logarithm * 0.5f), 1.0f - a), x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(atanhf, BY_TIER, FLOATS_1)
