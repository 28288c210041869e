// acosh x = ln(x + √(x² − 1)) (core/inverse_hyperbolic.hpp). With d = x − 1, which is exact,
// x² − 1 = d² + 2d, and nothing cancels near 1.
#pragma once

#include "core/inverse_hyperbolic.hpp"

namespace simt_math::body {

template <bool Precise, class V>
SIMT_MATH_INLINE V acoshf(V x) {
  const V clamped = min_ordered(x, inverse_hyperbolic_limit);
  const V excess = clamped - 1.0f;
  const auto root = root_of_square_plus<Precise>(excess, excess + excess);
  const V y = log_of_sum<Precise>(x, clamped, root.value, root);
  return select(x >= 1.0f, select(x < plus_infinity<V>(), y, x), not_a_number<V>());
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(acoshf, BY_TIER, FLOATS_1)
