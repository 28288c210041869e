// Arguments of the classification functions whose type is wider than float, such as double.
#pragma once

#include "derived.hpp"

namespace simt_math::lane {

/// The floating-point type that T converts to in arithmetic, if that is wider than float.
template <class T, class Real = decltype(declare_value<T>() * 1.0f),
          class = decltype(static_cast<float>(declare_value<Real>()))>
using WiderThanFloat =
    typename EnableIf<(sizeof(Real) > sizeof(float)) && !__is_class(Real), Real>::Type;

/// A float with the sign of x that is NaN if x is NaN, infinite if x is infinite, and else finite.
/// It reads the bits of x, so no flag changes it and it raises no floating-point exception.
template <class Real>
SIMT_MATH_INLINE float to_float_of_same_class(Real x) {
  using Word = unsigned long long;
  // The sign is the top bit of `head`, the exponent follows it, and `fraction` is nonzero in a NaN.
  Word head = 0;
  Word fraction = 0;
  constexpr bool is_binary64 = sizeof(Real) == sizeof(Word);
  if constexpr (is_binary64) {
    head = bit_cast<Word>(x);
    fraction = head << 12;
  } else if constexpr (Real(1) + Real(0x1p-200) != Real(1)) {
    return to_float_of_same_class(static_cast<double>(x));  // double-double has double's range
  } else {
    Word words[2] = {};
    __builtin_memcpy(words, &x, sizeof x);
    if constexpr (Real(1) + Real(0x1p-100) == Real(1)) {
      // x87's 80-bit format, whose significand has an explicit leading bit.
      head = words[1] << 48;
      fraction = words[0] << 1;
    } else {
      constexpr int high = SIMT_MATH_BIG_ENDIAN ? 0 : 1;  // binary128
      head = words[high];
      fraction = head << 16 | words[1 - high];
    }
  }
  constexpr int exponent_width = is_binary64 ? 11 : 15;
  const bool is_finite = ~head << 1 >> (64 - exponent_width) != 0;
  const unsigned magnitude = is_finite ? bits_of_one : (fraction == 0 ? exponent_field : ~sign_bit);
  return bit_cast<float>((static_cast<unsigned>(head >> 32) & sign_bit) | magnitude);
}

}  // namespace simt_math::lane
