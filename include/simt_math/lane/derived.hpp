// Primitives with a portable definition in terms of the required ones. The definition is the
// specification: a backend that has an instruction overrides it, and must give the same bits on
// the stated domain. Outside the domain backends differ, and the emulator poisons the result.
#pragma once

#include "integer.hpp"

namespace simt_math::lane {

inline constexpr unsigned sign_bit = 0x80000000U;
inline constexpr unsigned exponent_field = 0x7f800000U;
inline constexpr unsigned fraction_field = 0x007fffffU;
inline constexpr unsigned bits_of_one = 0x3f800000U;
inline constexpr int fraction_width = 23;
inline constexpr int exponent_bias = 127;
inline constexpr float smallest_normal = 0x1p-126f;

// From bits, because -ffast-math lets a compiler drop a non-finite float constant.
template <class V>
SIMT_MATH_INLINE V plus_infinity() {
  return from_bits(IntOf<V>(exponent_field));
}
template <class V>
SIMT_MATH_INLINE V not_a_number() {
  return from_bits(IntOf<V>(~sign_bit));
}

// ---- Signs

namespace op {
struct negate {};
}  // namespace op
template <class B>
SIMT_MATH_INLINE Float<B> operator-(const Float<B>& x) {
  return lane::apply(op::negate{}, x);
}
template <class V>
SIMT_MATH_INLINE V portable(op::negate, V x) {
  return from_bits(bits(x) ^ sign_bit);
}

SIMT_MATH_PRIMITIVE(abs)
template <class V>
SIMT_MATH_INLINE V portable(op::abs, V x) {
  return from_bits(bits(x) & ~sign_bit);
}

SIMT_MATH_PRIMITIVE(copysign)
template <class V>
SIMT_MATH_INLINE V portable(op::copysign, V magnitude, V sign) {
  return from_bits((bits(magnitude) & ~sign_bit) | (bits(sign) & sign_bit));
}

// ---- Arithmetic

/// fms(a, b, c): a·b − c, rounded once.
SIMT_MATH_PRIMITIVE(fms)
template <class V>
SIMT_MATH_INLINE V portable(op::fms, V a, V b, V c) {
  return fma(a, b, -c);
}

/// fnma(a, b, c): c − a·b, rounded once.
SIMT_MATH_PRIMITIVE(fnma)
template <class V>
SIMT_MATH_INLINE V portable(op::fnma, V a, V b, V c) {
  return fma(-a, b, c);
}

/// div_unchecked(a, b): correctly rounded. Domain: b within [2^-60, 2^60] and a either +0 or of such a
/// magnitude; or b = 1 and a finite and not −0; or either NaN.
SIMT_MATH_PRIMITIVE(div_unchecked)
template <class V>
SIMT_MATH_INLINE V portable(op::div_unchecked, V a, V b) {
  return ieee_div(a, b);
}

/// rcp_unchecked(x): 1/x, correctly rounded. Domain: |x| within [2^-126, 2^125], or NaN.
SIMT_MATH_PRIMITIVE(rcp_unchecked)
template <class V>
SIMT_MATH_INLINE V portable(op::rcp_unchecked, V x) {
  return ieee_div(1.0f, x);
}

/// sqrt_unchecked(x): correctly rounded, NaN below zero. Domain: +0, NaN, or |x| ≥ 2^-100 but not +inf.
SIMT_MATH_PRIMITIVE(sqrt_unchecked)
template <class V>
SIMT_MATH_INLINE V portable(op::sqrt_unchecked, V x) {
  return ieee_sqrt(x);
}

// ---- Whole numbers. Each keeps the sign of x, also in a zero.

SIMT_MATH_PRIMITIVE(floor)
template <class V>
SIMT_MATH_INLINE V portable(op::floor, V x) {
  const V nearest = rint(x);
  return select(nearest > x, nearest - 1.0f, nearest);
}
SIMT_MATH_PRIMITIVE(ceil)
template <class V>
SIMT_MATH_INLINE V portable(op::ceil, V x) {
  return -floor(-x);
}
SIMT_MATH_PRIMITIVE(trunc)
template <class V>
SIMT_MATH_INLINE V portable(op::trunc, V x) {
  return copysign(floor(abs(x)), x);
}

// ---- Order

/// min_ordered(a, b) and max_ordered(a, b), on floats or integers. A NaN in a gives b.
/// Domain: b is not NaN, and the two are not zeros of opposite sign.
SIMT_MATH_PRIMITIVE(min_ordered)
template <class V>
SIMT_MATH_INLINE V portable(op::min_ordered, V a, V b) {
  return select(a < b, a, b);
}
SIMT_MATH_PRIMITIVE(max_ordered)
template <class V>
SIMT_MATH_INLINE V portable(op::max_ordered, V a, V b) {
  return select(a > b, a, b);
}

/// at_most(x, limit) and at_least(x, limit): clamps that keep a NaN in x. Domain: as min's.
SIMT_MATH_PRIMITIVE(at_most)
template <class V>
SIMT_MATH_INLINE V portable(op::at_most, V x, V limit) {
  return select(x > limit, limit, x);
}
SIMT_MATH_PRIMITIVE(at_least)
template <class V>
SIMT_MATH_INLINE V portable(op::at_least, V x, V limit) {
  return select(x < limit, limit, x);
}

/// unordered(a, b): either is NaN.
SIMT_MATH_PRIMITIVE(unordered)
template <class V>
SIMT_MATH_INLINE MaskOf<V> portable(op::unordered, V a, V b) {
  return !((a <= b) | (b <= a));
}

/// max_number(a, b) and min_number(a, b): a NaN gives the other operand, and −0 is below +0.
SIMT_MATH_PRIMITIVE(max_number)
template <class V>
SIMT_MATH_INLINE V portable(op::max_number, V a, V b) {
  return select(unordered(b, b), a,
                select(a == b, from_bits(bits(a) & bits(b)), max_ordered(a, b)));
}
SIMT_MATH_PRIMITIVE(min_number)
template <class V>
SIMT_MATH_INLINE V portable(op::min_number, V a, V b) {
  return select(unordered(b, b), a,
                select(a == b, from_bits(bits(a) | bits(b)), min_ordered(a, b)));
}

/// any(mask): a vote. Every lane gets the same bool, so a branch on it does not diverge.
SIMT_MATH_PRIMITIVE(any)
template <class M>
SIMT_MATH_INLINE bool portable(op::any, M mask) {
  return lane_bits(mask) != 0;
}

// ---- Exponents

/// exponent(x) and mantissa(x): x = mantissa·2^exponent, with the mantissa in [1, 2).
/// Domain: x positive and normal; `split` takes subnormals too.
SIMT_MATH_PRIMITIVE(exponent)
template <class V>
SIMT_MATH_INLINE V portable(op::exponent, V x) {
  return to_float((bits(x) - bits_of_one) >> fraction_width);
}
SIMT_MATH_PRIMITIVE(mantissa)
template <class V>
SIMT_MATH_INLINE V portable(op::mantissa, V x) {
  return from_bits((bits(x) & fraction_field) | bits_of_one);
}

template <class V>
struct Split {
  V mantissa;
  V exponent;
};

/// Domain: x positive and finite.
template <class V>
SIMT_MATH_INLINE Split<V> split(V x) {
  if constexpr (V::Backend::splits_subnormals) {
    return {mantissa(x), exponent(x)};
  } else {
    const auto subnormal = x < smallest_normal;
    const V normal = x * select(subnormal, 0x1p24f, 1.0f);
    return {mantissa(normal), exponent(normal) - select(subnormal, 24.0f, 0.0f)};
  }
}

/// scale(y, k): y·2^floor(k), rounded once, so right through underflow and overflow.
/// Domain: k a multiple of 2^-8 with |k| ≤ 250, and y zero or |y|·2^(k/2) within [2^-124, 2^124];
/// or k zero; or y NaN and k not infinite.
SIMT_MATH_PRIMITIVE(scale)
template <class V>
SIMT_MATH_INLINE V portable(op::scale, V y, V k) {
  // 2^floor(k) may be no float, so it goes in as two factors. The sum leaves both their biased
  // exponents, added up, from bit 8 on.
  const auto fixed_point = bits(k + (0x1.8p15f + 2 * exponent_bias));
  const auto first = (fixed_point << (fraction_width - 9)) & ~fraction_field;
  const auto both = (fixed_point << (fraction_width - 8)) & ~fraction_field;
  return y * from_bits(first) * from_bits(both - first);
}

// ---- Tail overrides

/// Whether x is positive and finite. Where the processor reads subnormals as zero, they are not.
/// Only for such an x is x/2 below x, and halving cannot overflow.
template <class V>
SIMT_MATH_INLINE MaskOf<V> is_positive_finite(V x) {
  return x * 0.5f < x;
}

/// override_as_identity(y, x): x where x is ±0, ±inf or NaN; y elsewhere.
SIMT_MATH_PRIMITIVE(override_as_identity)
template <class V>
SIMT_MATH_INLINE V portable(op::override_as_identity, V y, V x) {
  return select(is_positive_finite(abs(x)), y, x);
}

/// override_as_logarithm(y, x): −inf where x is ±0, NaN where it is negative or NaN, +inf where it
/// is +inf; y elsewhere.
SIMT_MATH_PRIMITIVE(override_as_logarithm)
template <class V>
SIMT_MATH_INLINE V portable(op::override_as_logarithm, V y, V x) {
  y = select(x < plus_infinity<V>(), y, x);
  y = select(x < 0.0f, not_a_number<V>(), y);
  return select(x == 0.0f, -plus_infinity<V>(), y);
}

/// override_as_reciprocal_root(y, x): ±inf where x is ±0, NaN where it is negative or NaN, +0 where
/// it is +inf; y elsewhere.
SIMT_MATH_PRIMITIVE(override_as_reciprocal_root)
template <class V>
SIMT_MATH_INLINE V portable(op::override_as_reciprocal_root, V y, V x) {
  // The product makes a subnormal the zero that a flushing processor has taken it for.
  const V halved = x * 0.5f;
  return select(x >= 0.0f, select(halved < x, y, from_bits(bits(halved) ^ exponent_field)),
                not_a_number<V>());
}

}  // namespace simt_math::lane
