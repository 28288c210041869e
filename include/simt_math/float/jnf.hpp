// The Bessel function Jn (core/bessel_recurrence.hpp): within 4 + |n| ULP, and within an absolute
// bound where it oscillates. The recurrence is stable upward only as far as the order reaches |x|.
// Beyond that it is run downward, as the continued fraction for J(k)/J(k − 1).
#pragma once

#include "core/bessel_recurrence.hpp"
#include "j0f.hpp"
#include "j1f.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V jnf(IntOf<V> n, V x) {
  const V a = abs(x);
  const auto [order, is_saturated, is_unsupported] = classify_order(n, a);
  const V turning = min_ordered(floor(a), order);
  const auto step = two_over(a);
  const V first = body::j1f(a);
  // Scaled, so that the low part outlasts the result's underflow.
  auto y = times_exactly(recur_upward(turning, step, body::j0f(a), first), V(0x1p60f));

  // The fraction converges slowest where a is just below the order, and there needs 4.5·∛order terms.
  V k = select(turning < order, order + ceil(sqrt_unchecked(order)) + 24.0f, 0.0f);
  FloatFloat<V> ratio{0.0f, 0.0f};
  const FloatFloat<V> one{1.0f, 0.0f};
  while (any(k > turning)) {
    const auto is_running = k > turning;
    ratio = quotient(one, choose(is_running, step * k + -ratio, one));
    y = choose(is_running & (k <= order), normalised(y * ratio), y);
    k = k - 1.0f;
  }

  V value = select(order == 1.0f, first, rounded(y) * 0x1p-60f);
  value = select(is_saturated, 0.0f, value);
  value = times_sign_of(value, from_bits((bits(x) ^ n) & (n << 31)));
  return select(is_unsupported | unordered(x, x), not_a_number<V>(), value);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(jnf, ONE_BODY, INT_AND_FLOAT)
