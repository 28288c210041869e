// The remainder family. Long division of the mantissas takes 20 bits a step, behind a vote. Every
// step is exact, and a lane that has finished takes steps of no bits, so its neighbours do not matter.
#pragma once

#include "arithmetic.hpp"

namespace simt_math::body {

/// |x| modulo |y|, in units of y's power of two.
template <class V>
struct Division {
  MaskOf<V> divides;  ///< both are finite and not zero, and |x| is not far below |y|
  Split<V> divisor;
  V remainder;        ///< within [0, divisor.mantissa)
  IntOf<V> quotient;  ///< its low 32 bits
};

template <class V>
SIMT_MATH_INLINE Division<V> long_division(V x, V y) {
  const auto ordinary = is_positive_finite(abs(x)) & is_positive_finite(abs(y));
  const auto dividend = split(select(ordinary, abs(x), 1.0f));
  const auto divisor = split(select(ordinary, abs(y), 1.0f));
  const V gap = dividend.exponent - divisor.exponent;
  const V reciprocal = rcp_unchecked(divisor.mantissa);

  V remainder = dividend.mantissa * select(gap < 0.0f, 0.5f, 1.0f);
  IntOf<V> quotient = 0;
  auto bits_left = small_to_int(max_ordered(gap, 0.0f));
  do {
    const auto step = min_ordered(bits_left, 20);
    const V raised = remainder * from_bits((step << fraction_width) + bits_of_one);
    const V shifted = fma(raised, reciprocal, grid_shift<1>);
    remainder = fnma(shifted - grid_shift<1>, divisor.mantissa, raised);
    quotient = (quotient << step) + (bits(shifted) - bits(V(grid_shift<1>)));
    bits_left = bits_left - step;
  } while (any(bits_left > 0));

  const auto overshot = remainder < 0.0f;
  return {ordinary & (gap >= -1.0f), divisor,
          select(overshot, remainder + divisor.mantissa, remainder),
          select(overshot, quotient - 1, quotient)};
}

/// The remainder at its true size and with x's sign, and the special cases.
template <class V>
SIMT_MATH_INLINE V finish_remainder(const Division<V>& division, V remainder, V x, V y) {
  const V result =
      select(division.divides, times_sign_of(scale(remainder, division.divisor.exponent), x), x);
  return select((abs(x) < plus_infinity<V>()) & (abs(y) > 0.0f), result, not_a_number<V>());
}

}  // namespace simt_math::body
