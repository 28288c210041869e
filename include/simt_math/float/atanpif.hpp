// (atan x)/π (core/atan.hpp). The angle stays in its terms until it is divided.
// The fast tier has π in its polynomial.
#pragma once

#include "atanf.hpp"
#include "core/over_pi.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V atanpif(V x) {
  const V a = at_most(abs(x), 0x1p30f);
  const auto [base, t, excess] = atan_of_tiny_too(a, bits(min_ordered(a, atan_last_row)));
  return copysign(in_half_turns(base, t, t * excess), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V atanpif(V x) {
  const V a = abs(x);
  const V t = within_one(a);
  const V square = guarded_square(t);
  // The linear term is added last, so that the series' rounding errors stay below one step of t.
  const V angle = fma(t, element<wide_atanpi_series, 0>,
                      square * polynomial<wide_atanpi_series, 1>(square) * t);
  return copysign(select(a > 1.0f, 0.5f - angle, angle), x);
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(atanpif, TWO_BODIES, FLOATS_1)
