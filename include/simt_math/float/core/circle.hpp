// The sine of an angle that is a whole number of 32nds of a turn, plus a remainder r.
//
// It is C·cos r + D·sin r, where C and D are the function and its slope at that step. Beside a zero,
// C + D·r cancels, so it is summed in two parts. The cosine is the sine eight steps later.
#pragma once

#include "float_float.hpp"

namespace simt_math::body {

inline constexpr int steps_in_quarter_turn = 8;

/// `Table` has C and D, each in two parts; the series are in r². `r_low` is nothing or one term.
/// The result lacks `sign_of_half_turn`, and its low part may be a two-hundredth of its high part.
template <const auto& Table, const auto& CosSeries, const auto& SinSeries, class V, class... Low>
SIMT_MATH_INLINE FloatFloat<V> sine_of_steps(IntOf<V> step, V r, Low... r_low) {
  const auto [value, value_low, slope, slope_low] = lookup<Table>(step);
  const V tangent = fma(slope, r, value);
  const V rise = tangent - value;
  V low = fma(slope_low, r, value_low);
  ((low = fma(fnma(value, r, slope), r_low, low)), ...);
  low = fms(slope, r, rise) + low;

  const V square = guarded_square(r);
  const V curve = fma(rise, polynomial<SinSeries>(square), value * polynomial<CosSeries>(square));
  return {tangent, fma(square, curve, low)};
}

/// A table has half a turn. This is the sign that the other half adds, as a float's sign bit.
template <class B>
SIMT_MATH_INLINE Float<B> sign_of_half_turn(Int<B> step) {
  return from_bits(step << 27);
}

}  // namespace simt_math::body
