// asin x = ±asin a, and asin a = π/2 − acos a above 1/2 (core/asin.hpp). That difference loses a
// bit, so the precise tier corrects it by the residual of what was really taken from π/2, which
// covers the roundings of both the root and the subtraction.
#pragma once

#include "core/asin.hpp"

namespace simt_math::body {

/// asin a, for a ≥ 0. The low part may be a twentieth of the high part.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> asin_in_parts(V a) {
  const V nudged = a + asin_nudge;
  const auto [outer, z, square] = reduce_asin(a, nudged);
  const V root = sqrt_unchecked(square);
  const V difference = half_pi - root;
  const V taken = difference - half_pi;
  const V correction = fma(fms(taken, taken, square), rough_half_reciprocal(root), half_pi_low);

  const V high = select(outer, difference, a);
  const V low = select(outer, correction, 0.0f);
  const V u = select(outer, taken, nudged);
  return {high, fma(u * z, polynomial<asin_series>(z), low)};
}

template <const auto& Series, class V>
SIMT_MATH_INLINE V asin_without_residual(V x) {
  const V a = abs(x);
  const V nudged = a + asin_nudge;
  const auto [outer, z, square] = reduce_asin(a, nudged);
  const V root = fast_sqrt(square);
  const V high = select(outer, half_pi - root, a);
  const V u = select(outer, -root, nudged);
  return copysign(high + u * z * polynomial<Series>(z), x);
}

namespace precise {

template <class V>
SIMT_MATH_INLINE V asinf(V x) {
  return copysign(rounded(asin_in_parts(abs(x))), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V asinf(V x) {
  // Beside a device's inexact root, there is no room for the short series.
  return V::Backend::special_function_unit ? asin_without_residual<asin_series>(x)
                                           : asin_without_residual<short_asin_series>(x);
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(asinf, TWO_BODIES, FLOATS_1)
