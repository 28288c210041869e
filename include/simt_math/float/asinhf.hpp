// asinh x = ±ln(a + √(a² + 1)), with a = |x| (core/inverse_hyperbolic.hpp).
#pragma once

#include "core/inverse_hyperbolic.hpp"

namespace simt_math::body {

template <bool Precise, class V>
SIMT_MATH_INLINE V asinhf(V x) {
  // Below this the result rounds to x, as it is for zeros, infinities and NaN.
  constexpr float tiny = 0x1p-12f;
  const V a = abs(x);
  const V clamped = max_ordered(min_ordered(a, inverse_hyperbolic_limit), tiny);
  const auto root = root_of_square_plus<Precise>(clamped, V(1.0f));
  const V y = copysign(log_of_sum<Precise>(a, root.value, clamped, root), x);
  return select((a >= tiny) & (a < plus_infinity<V>()), y, x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(asinhf, BY_TIER, FLOATS_1)
