// Floats as 64-bit integers.
#pragma once

#include "derived.hpp"

namespace simt_math::lane {

/// Domain: a whole number within [0, 2^32).
template <class V>
SIMT_MATH_INLINE IntOf<V> to_unsigned(V whole) {
  const V upper = trunc(whole * 0x1p-16f);
  // Beside 2^23, a whole number is the low bits of the sum.
  return (bits(upper + 0x1p23f) << 16) + (bits(fnma(upper, 0x1p16f, whole) + 0x1p23f) & 0xffff);
}

/// to_long(x): the nearest, ties to even. As on CUDA, it saturates, and NaN gives the least value.
SIMT_MATH_PRIMITIVE(to_long)
template <class V>
SIMT_MATH_INLINE Long<typename V::Backend> portable(op::to_long, V x) {
  const V whole = rint(x);
  const V a = abs(whole);
  const V upper = trunc(a * 0x1p-32f);
  const V lower = fnma(upper, 0x1p32f, a);
  const auto low = to_unsigned(lower);
  const auto high = to_unsigned(upper);

  const auto negative = whole < 0.0f;
  const auto negated_high = select(lower == 0.0f, 0, -1) - high;
  const auto fits = a < 0x1p63f;
  const auto saturated = select(whole > 0.0f, -1, 0);
  return {select(fits, select(negative, 0 - low, low), saturated),
          select(fits, select(negative, negated_high, high), saturated ^ sign_bit)};
}

}  // namespace simt_math::lane
