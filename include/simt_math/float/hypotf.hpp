// √(x² + y²), with no overflow or underflow on the way (core/norm.hpp). With the two in order, what the
// sum of squares lost takes two FMAs.
#pragma once

#include "core/norm.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V hypotf(V x, V y) {
  // As integers, where NaN is merely the largest.
  const auto larger = max_ordered(bits(abs(x)), bits(abs(y)));
  const V smaller = from_bits(min_ordered(bits(abs(x)), bits(abs(y))));
  const auto [up, down] = scales_for(larger);
  const V a = from_bits(larger) * up;
  const V b = smaller * up;
  const V sum = fma(a, a, b * b);
  const V root = sqrt_unchecked(sum);
  const V residual = fma(b, b, fms(a, a, sum)) + fnma(root, root, sum);
  const V result = fma(residual, rough_half_reciprocal(root), root) * down;
  return select(smaller == plus_infinity<V>(), smaller,
                override_as_identity(result, from_bits(larger)));
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V hypotf(V x, V y) {
  return norm_of_each<false, false>(x, y);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(hypotf, TWO_BODIES, FLOATS_2)
