// Conversions between float and the 16-bit formats, which a lane holds in its low half. They round
// to nearest, ties to even, and keep subnormals. A NaN stays some NaN.
#pragma once

#include "derived.hpp"

namespace simt_math::lane {

/// from_half(bits) and to_half(x): IEEE 754's binary16.
SIMT_MATH_PRIMITIVE(from_half)
template <class B>
SIMT_MATH_INLINE Float<B> portable(op::from_half, Int<B> half) {
  const Int<B> magnitude = half & 0x7fff;
  const Int<B> rebias = select(magnitude < 0x7c00, 112 << fraction_width, 224 << fraction_width);
  const Float<B> value = select(magnitude < 0x400, to_float(magnitude) * 0x1p-24f,
                                from_bits((magnitude << 13) + rebias));
  return copysign(value, from_bits(half << 16));
}

SIMT_MATH_PRIMITIVE(to_half)
template <class B>
SIMT_MATH_INLINE Int<B> portable(op::to_half, Float<B> x) {
  const Int<B> magnitude = bits(abs(x));
  const Int<B> normal =
      (magnitude - (112 << fraction_width) + 0xfff + ((magnitude >> 13) & 1)) >> 13;
  // Beside one half, a float's last place is the format's least subnormal.
  const Int<B> subnormal = bits(abs(x) + 0.5f) - bits(Float<B>(0.5f));
  const Int<B> number = select(abs(x) < 0x1p-14f, subnormal, min_ordered(normal, 0x7c00));
  return select(unordered(x, x), 0x7e00, number) | ((bits(x) >> 16) & 0x8000);
}

template <class B>
SIMT_MATH_INLINE Float<B> from_bfloat16(Int<B> upper_half) {
  return from_bits(upper_half << 16);
}

template <class B>
SIMT_MATH_INLINE Int<B> to_bfloat16(Float<B> x) {
  const Int<B> rounded = (bits(x) + 0x7fff + ((bits(x) >> 16) & 1)) >> 16;
  return select(unordered(x, x), 0x7fc0, rounded & 0xffff);
}

}  // namespace simt_math::lane
