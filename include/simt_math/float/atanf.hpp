// atan x (core/atan.hpp). Without a table, atan a = π/2 − atan(1/a) brings a = |x| within [0, 1].
#pragma once

#include "core/atan.hpp"

namespace simt_math::body {
namespace precise {

template <class V>
SIMT_MATH_INLINE V atanf(V x) {
  // Clamped as integers, where infinity and NaN are merely large. Above 2^26 the result is π/2.
  const V magnitude = abs(x);
  const auto a = max_ordered(min_ordered(bits(magnitude), bits(V(0x1p30f))), bits(V(0x1p-30f)));
  const auto [base, t, excess] =
      atan_by_table(from_bits(a), min_ordered(a, bits(V(atan_last_row))));
  // atan |x| ≤ |x|, so this one override restores tiny arguments, zeros and NaN.
  return copysign(at_most(magnitude, base + fma(excess, t, t)), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V atanf(V x) {
  if constexpr (V::Backend::cheap_lookup) {
    return precise::atanf(x);
  } else {
    const V angle = atan_by_polynomial(within_one(abs(x)));
    return copysign(select(abs(x) > 1.0f, half_pi - angle, angle), x);
  }
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(atanf, TWO_BODIES, FLOATS_1)
