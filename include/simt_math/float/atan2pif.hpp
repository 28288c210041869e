// atan2(y, x)/π. The angle stays in its terms until it is divided.
// The fast tier has π in its polynomial.
#pragma once

#include "atan2f.hpp"
#include "core/over_pi.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V atan2pif(V y, V x) {
  const auto [numerator, denominator] = tamed(sorted_magnitudes(y, x));
  const V n = quarter_turns(y, x);
  // As `magnify_tiny`, on a ratio that is all of the result.
  const auto tiny = (numerator < denominator * 0x1p-80f) & (n == 0.0f);
  const auto [base, t, tail] =
      octant_terms<V>({numerator * select(tiny, 0x1p40f, 1.0f), denominator}, n);
  return finish_atan2(in_half_turns(base, t, tail) * select(tiny, 0x1p-40f, 1.0f), y, x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V atan2pif(V y, V x) {
  const V q = rounded_ratio(y, x);
  return finish_atan2(
      fma(q, long_polynomial<wide_atanpi_series>(guarded_square(q)), quarter_turns(y, x) * 0.5f), y,
      x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(atan2pif, TWO_BODIES, FLOATS_2)
