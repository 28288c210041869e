// x − n·y, with n the nearest quotient, ties to even (core/remainder.hpp); and n's sign and low three
// bits, which are 0 where the result is NaN.
#pragma once

#include "core/remainder.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE Pair<V, IntOf<V>> remquof(V x, V y) {
  const auto division = long_division(x, y);
  const V twice = division.remainder + division.remainder;
  const V divisor = division.divisor.mantissa;
  const auto up = (twice > divisor) | ((twice == divisor) & ((division.quotient << 31) < 0));

  const V remainder = select(up, division.remainder - divisor, division.remainder);
  const auto low_bits = select(division.divides, (division.quotient + select(up, 1, 0)) & 7, 0);
  return {finish_remainder(division, remainder, x, y),
          select((bits(x) ^ bits(y)) < 0, 0 - low_bits, low_bits)};
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(remquof, ONE_BODY, FLOATS_2_WITH_INT)
