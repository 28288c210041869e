// x/y, correctly rounded in the precise tier.
//
// A device has no branch-free instruction for that. There the mantissas are divided and the quotient
// is scaled. A subnormal result then rounds twice, which goes wrong only where the first rounding lands
// on a tie of the second; the division's residual says which way that should have gone.
#pragma once

#include "core/arithmetic.hpp"

namespace simt_math::body {

/// Domain: a and b positive and finite.
template <class V>
SIMT_MATH_INLINE V divide_by_mantissas(V a, V b) {
  const auto top = split(a);
  const auto bottom = split(b);
  const V q = div_unchecked(top.mantissa, bottom.mantissa);
  const V k = min_ordered(max_ordered(top.exponent - bottom.exponent, -160.0f), 160.0f);
  const V y = scale(q, k);

  // In units of the least subnormal.
  const V units = scale(q, min_ordered(k + 149.0f, 26.0f));
  const V excess = units - rint(units);
  const V residual = fnma(q, bottom.mantissa, top.mantissa);
  const auto wrong_way = (abs(excess) == 0.5f) & (residual * excess > 0.0f);
  return from_bits(bits(y) + select(wrong_way, select(excess > 0.0f, 1, -1), 0));
}

namespace precise {

template <class V>
SIMT_MATH_INLINE V fdividef(V x, V y) {
  if constexpr (V::Backend::special_function_unit) {
    // With ordinary operands as 1, this is the result if it is zero, infinite or NaN.
    const V special =
        override_as_identity(1.0f, abs(x)) * special_reciprocal(override_as_identity(1.0f, abs(y)));
    const V magnitude = override_as_identity(divide_by_mantissas(abs(x), abs(y)), special);
    return copysign(magnitude, from_bits(bits(x) ^ bits(y)));
  } else {
    return ieee_div(x, y);
  }
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V fdividef(V x, V y) {
  if constexpr (V::Backend::special_function_unit) {
    // The reciprocal of a huge divisor would be flushed.
    const V factor = select(abs(y) > 0x1p125f, 0x1p-3f, 1.0f);
    return (x * factor) * fast_rcp(y * factor);
  } else {
    return ieee_div(x, y);
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(fdividef, TWO_BODIES, FLOATS_2)
