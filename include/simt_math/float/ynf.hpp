// The Bessel function Yn (core/bessel_recurrence.hpp): within 4 + |n| ULP, and within an absolute
// bound where it oscillates. Its recurrence is stable upward.
#pragma once

#include "core/bessel_recurrence.hpp"
#include "y0f.hpp"
#include "y1f.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V ynf(IntOf<V> n, V x) {
  const auto [order, is_saturated, is_unsupported] = classify_order(n, abs(x));
  // Y1 overflows at arguments where Y0 does not.
  const V first = body::y1f(select(order == 0.0f, 1.0f, x));
  // Scaled: a value that is not saturated is below 2^155, so only the last product can overflow.
  const auto scaled = recur_upward(order, two_over(x), body::y0f(x) * 0x1p-32f, first * 0x1p-32f);

  V value = select(is_saturated, -plus_infinity<V>(), rounded(scaled) * 0x1p32f);
  value = times_sign_of(value, from_bits(n & (n << 31)));
  return select((x >= 0.0f) & !is_unsupported, value, not_a_number<V>());
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(ynf, ONE_BODY, INT_AND_FLOAT)
