// Small tools that many functions use: signs, guards against underflow, and rounding to a grid.
#pragma once

#include "../../lane/entry.hpp"

namespace simt_math::body {

/// Between 1/(2x) and 1.125/(2x), in one integer operation, and closest just above a power of
/// two. Enough to turn a square's residual into the low part of its root; finite at zero, and odd.
template <class V>
SIMT_MATH_INLINE V rough_half_reciprocal(V x) {
  return from_bits((2 * bits_of_one - (1U << fraction_width)) - bits(x));
}

/// An FMA that underflows stalls some processors. An addend this small prevents that for
/// free, and changes nothing that a result can see.
inline constexpr float underflow_guard = 0x1p-90f;

/// x², for a polynomial's variable.
template <class V>
SIMT_MATH_INLINE V guarded_square(V x) {
  return fma(x, x, underflow_guard);
}

/// Adding this rounds a float of magnitude below 2^22/Steps to a multiple of 1/Steps. The sum's
/// low bits then count the steps, and serve as a table index.
template <int Steps>
inline constexpr float grid_shift = 0x1.8p23f / Steps;

/// From shifted = k + grid_shift<Steps>: floor(k) in a float's exponent field. Added to the bits
/// of a float, it multiplies by 2^floor(k), provided that the product is normal.
template <int Steps, class V>
SIMT_MATH_INLINE IntOf<V> whole_part_as_exponent(V shifted) {
  static_assert(Steps == 16 || Steps == 32);
  return (bits(shifted) << (fraction_width - (Steps == 16 ? 4 : 5))) & ~fraction_field;
}

/// A whole number of magnitude below 2^22, as an integer.
template <class V>
SIMT_MATH_INLINE IntOf<V> small_to_int(V whole) {
  return bits(whole + grid_shift<1>) - bits(V(grid_shift<1>));
}

/// x with its lowest `Count` fraction bits cleared. A signalling NaN may become infinite.
template <int Count, class V>
SIMT_MATH_INLINE V clear_low_bits(V x) {
  return from_bits(bits(x) & (~0U << Count));
}

/// y, negated where x's sign bit is set.
template <class V>
SIMT_MATH_INLINE V times_sign_of(V y, V x) {
  return from_bits(bits(y) ^ (bits(x) & sign_bit));
}

/// x within ±limit. It keeps NaN.
template <class V>
SIMT_MATH_INLINE V clamp_magnitude(V x, float limit) {
  return at_least(at_most(x, limit), -limit);
}

/// The reciprocal of ±0, ±inf or NaN, exactly. For ±1 the result is ±4: finite and not zero.
template <class V>
SIMT_MATH_INLINE V special_reciprocal(V x) {
  // The product makes a subnormal the zero that a flushing processor has taken it for.
  return copysign(from_bits(exponent_field - bits(abs(x * 0.5f))), x);
}

template <class V>
struct Magnified {
  V x;
  V undo;  ///< the factor for the result
};

/// For a function that is linear near zero: lifts a tiny argument to where low parts are still
/// normal floats.
template <class V>
SIMT_MATH_INLINE Magnified<V> magnify_tiny(V x) {
  const auto tiny = abs(x) < 0x1p-80f;
  return {x * select(tiny, 0x1p50f, 1.0f), select(tiny, 0x1p-50f, 1.0f)};
}

}  // namespace simt_math::body
