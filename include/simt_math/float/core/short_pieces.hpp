// A function as 16 or 32 polynomials, in fewer columns and steps than core/piecewise.hpp takes.
//
// There are four rows to a binade of 1 + x/offset, with a little room for an x of the wrong sign. A
// row holds a centre at which the function is all but a float, that float, and the coefficients.
// `short_pieces` in tools/mpfr_recipes.py makes such tables.
#pragma once

#include "piecewise.hpp"

namespace simt_math::body {

template <const auto& Table, class V>
struct ShortPiece {
  IntOf<V> row;

  SIMT_MATH_INLINE ShortPiece(V x, float offset)
      : row(bits(fma(x, 1 / offset, 1 + 0x1p-12f)) >> (fraction_width - 2)) {}

  SIMT_MATH_INLINE V centre() const { return column<Table, 0>(row); }
  SIMT_MATH_INLINE V value() const { return column<Table, 1>(row); }
  SIMT_MATH_INLINE V slope() const { return column<Table, 2>(row); }
  /// The function at centre + t is value + t·secant(t).
  SIMT_MATH_INLINE V secant(V t) const { return horner_in_row<Table, 2>(row, t); }

  /// The function at centre + t, within 3 ULP.
  SIMT_MATH_INLINE V at(V t) const { return fma(secant(t), t, value()); }

  /// The same below 1 ULP, from a table whose slope is a power of two and then the rest. In the first
  /// row the last sum is exact, and in the others what it adds is at most half the result.
  SIMT_MATH_INLINE V precisely_at(V t) const {
    return value() + fma(horner_in_row<Table, 3>(row, t), t, slope() * t);
  }
};

}  // namespace simt_math::body
