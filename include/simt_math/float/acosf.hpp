// acos x is π/2 − asin x within ±1/2, acos |x| above that, and π − acos |x| below
// (core/asin.hpp). What is taken from π/2 or π is at most half the result, so its rounding costs
// a quarter of an ULP.
#pragma once

#include "core/asin.hpp"

namespace simt_math::body {

/// How many times π/2 goes into the result.
template <class V>
SIMT_MATH_INLINE V acos_quarter_turns(MaskOf<V> outer, V x) {
  return select(outer, 1.0f - copysign(1.0f, x), 1.0f);
}

/// acos x = turns·half_pi + lead + tail.
template <class V>
struct AcosTerms {
  V turns;
  V lead;
  V tail;
};

template <class V>
SIMT_MATH_INLINE AcosTerms<V> acos_terms(V x) {
  const V nudged = asin_nudge - x;
  const auto [outer, z, square] = reduce_asin(abs(x), nudged);
  const V root = copysign(sqrt_unchecked(square), x);
  const V turns = acos_quarter_turns(outer, x);
  const V u = select(outer, root, nudged);
  const V residual = select(outer, fnma(root, root, square), 0.0f);
  const V low = fma(residual, rough_half_reciprocal(root), turns * half_pi_low);
  return {turns, u, fma(u * z, polynomial<asin_series>(z), low)};
}

template <const auto& Series, class V>
SIMT_MATH_INLINE V acos_without_residual(V x) {
  const V nudged = asin_nudge - x;
  const auto [outer, z, square] = reduce_asin(abs(x), nudged);
  const V u = select(outer, copysign(fast_sqrt(square), x), nudged);
  return fma(u * z, polynomial<Series>(z), fma(acos_quarter_turns(outer, x), half_pi, u));
}

namespace precise {

template <class V>
SIMT_MATH_INLINE V acosf(V x) {
  const auto [turns, lead, tail] = acos_terms(x);
  return fma(turns, half_pi, lead + tail);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V acosf(V x) {
  return V::Backend::special_function_unit ? acos_without_residual<asin_series>(x)
                                           : acos_without_residual<short_asin_series>(x);
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(acosf, TWO_BODIES, FLOATS_1)
