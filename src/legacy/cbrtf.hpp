// The baseline for cbrtf: five Newton steps from 1. It does not normalise subnormals.
#pragma once

#include "legacy/toolkit.hpp"

namespace simt_math::body::legacy {

/// n/3, for n from 0 to 255.
template <class Integer>
static SIMT_MATH_INLINE Integer third_of(Integer n) {
  return (n * 171) >> 9;
}

/// The multiple of three to take from an exponent, over three, that leaves it within [−3, 2].
template <class Integer>
static SIMT_MATH_INLINE Integer root_exponent(Integer e) {
  Returns<Integer> returns;
  if (returns.when(e > 2, [&] { return third_of(e); }) ||
      returns.when(e < -3, [&] { return 0 - third_of(-1 - e); })) {
    return returns.result();
  }
  return returns.finally(0);
}

template <class V>
static SIMT_MATH_INLINE V cbrtf(V x) {
  return if_else((x == 0.0f) | !(abs(x) < plus_infinity<V>()), [&] { return x; },
                 [&] {
                   const auto magnitude = bits(x) & ~sign_bit;
                   const auto k = root_exponent((magnitude >> fraction_width) - exponent_bias);
                   const V m = from_bits(magnitude - k * (3 << fraction_width));
                   V y = 1.0f;
                   for (int step = 0; step < 5; ++step) {
                     y = divide(2.0f * y + divide(m, y * y), 3.0f);
                   }
                   return copysign(from_bits(bits(y) + (k << fraction_width)), x);
                 });
}

}  // namespace simt_math::body::legacy
