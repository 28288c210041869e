// A function as 32 polynomials, each about a centre of its own.
//
// The row is named by the exponent and the first few fraction bits of x + offset, so rows are even
// below the offset and grow geometrically above it. A row holds the centre; the value and the slope
// there, each in two parts; and the higher coefficients. Beside a zero of the function, the centre is
// that zero, which keeps the error relative. `pieces` in tools/mpfr_recipes.py makes such tables.
#pragma once

#include "float_float.hpp"

namespace simt_math::body {

template <const auto& Table, int Column, class V>
SIMT_MATH_INLINE V horner_in_row(IntOf<V> row, V t) {
  if constexpr (Column + 1 == ShapeOf<Table>::columns) {
    return column<Table, Column>(row);
  } else {
    return fma(horner_in_row<Table, Column + 1>(row, t), t, column<Table, Column>(row));
  }
}

/// The number whose high and low parts are in `Column` and the column after it.
template <const auto& Table, int Column, class B>
SIMT_MATH_INLINE FloatFloat<Float<B>> look_up_two_parts(Int<B> row) {
  return {column<Table, Column>(row), column<Table, Column + 1>(row)};
}

/// The table's function at x + x_low, where `x_low` is nothing or one term. A binade of x + offset
/// has 2^Bits rows. In two parts the result is normalised, but for the last few ULP beside a zero.
template <class N, const auto& Table, int Bits, class V, class... Low>
SIMT_MATH_INLINE N piecewise(V x, float offset, Low... x_low) {
  enum : unsigned char { centre, value, value_low, slope, slope_low, curvature };
  const auto row = bits(x + offset) >> (fraction_width - Bits);
  const V t = x - column<Table, centre>(row);
  const V curve = horner_in_row<Table, curvature>(row, t);
  if constexpr (is_same<N, V>) {
    return fma(fma(curve, t, column<Table, slope>(row)), (t + ... + x_low),
               column<Table, value>(row));
  } else {
    const auto secant = exact_fma(curve, t, column<Table, slope>(row));
    const auto lead = exact_fma(secant.high, t, column<Table, value>(row));
    V low = fma(secant.low + column<Table, slope_low>(row), t, column<Table, value_low>(row));
    ((low = fma(fma(curve, t, secant.high), x_low, low)), ...);
    return {lead.high, lead.low + low};
  }
}

}  // namespace simt_math::body
