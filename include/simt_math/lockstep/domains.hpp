// The domains that lane/ states for its primitives, as code. Each function returns a bit for
// every lane whose operands are inside. Outside, the host's answer says nothing of a device's.
#pragma once

#include "../lane/primitives.hpp"
#include "machine.hpp"

namespace simt_math::lockstep {

namespace op = lane::op;

template <class V>
SIMT_MATH_INLINE auto within(const V& x, float low, float high) {
  return (x >= low) & (x <= high);
}

template <class V>
SIMT_MATH_INLINE LaneBits has_bits(const V& x, unsigned pattern) {
  const auto difference = bits(x) ^ pattern;
  return ~lane_bits((difference < 0) | (difference > 0));
}

template <class Op, class... V>
SIMT_MATH_INLINE LaneBits in_domain(Op /*total*/, const V&... /*operands*/) {
  return all_lanes;
}

template <class V>
SIMT_MATH_INLINE LaneBits in_domain(op::div_unchecked, const V& a, const V& b) {
  const LaneBits moderate = lane_bits(within(b, 0x1p-60f, 0x1p60f)) &
                            (lane_bits(within(abs(a), 0x1p-60f, 0x1p60f)) | has_bits(a, 0));
  const LaneBits by_one =
      lane_bits((b == 1.0f) & (abs(a) < lane::plus_infinity<V>())) & ~has_bits(a, lane::sign_bit);
  return moderate | by_one | lane_bits(unordered(a, b));
}

template <class V>
SIMT_MATH_INLINE LaneBits in_domain(op::rcp_unchecked, const V& x) {
  return lane_bits(within(abs(x), lane::smallest_normal, 0x1p125f) | unordered(x, x));
}

template <class V>
SIMT_MATH_INLINE LaneBits in_domain(op::sqrt_unchecked, const V& x) {
  return ~lane_bits((abs(x) < 0x1p-100f) | (x == lane::plus_infinity<V>())) | has_bits(x, 0);
}

template <class V>
SIMT_MATH_INLINE LaneBits is_positive_normal(const V& x) {
  return lane_bits((x >= lane::smallest_normal) & (x < lane::plus_infinity<V>()));
}

template <class V>
SIMT_MATH_INLINE LaneBits in_domain(op::exponent, const V& x) {
  return is_positive_normal(x);
}

template <class V>
SIMT_MATH_INLINE LaneBits in_domain(op::mantissa, const V& x) {
  return is_positive_normal(x);
}

template <class V>
SIMT_MATH_INLINE LaneBits in_domain(op::scale, const V& y, const V& k) {
  const V fixed_point = k * 0x1p8f;
  const V halfway =
      fma(k, 0.5f, to_float((bits(abs(y)) >> lane::fraction_width) - lane::exponent_bias));
  const auto ordinary =
      (abs(k) <= 250.0f) & (rint(fixed_point) == fixed_point) &
      ((y == 0.0f) | (within(halfway, -124, 124) & (abs(y) < lane::plus_infinity<V>())));
  return lane_bits(ordinary | (k == 0.0f) |
                   (unordered(y, y) & !(abs(k) == lane::plus_infinity<V>())));
}

#define SIMT_MATH_ORDER_DOMAIN(name)                                             \
  template <class B>                                                             \
  SIMT_MATH_INLINE LaneBits in_domain(op::name, const lane::Float<B>& a,         \
                                      const lane::Float<B>& b) {                 \
    return ~lane_bits(unordered(b, b) | ((a == b) & ((bits(a) ^ bits(b)) < 0))); \
  }
SIMT_MATH_ORDER_DOMAIN(min_ordered)
SIMT_MATH_ORDER_DOMAIN(max_ordered)
SIMT_MATH_ORDER_DOMAIN(at_most)
SIMT_MATH_ORDER_DOMAIN(at_least)
#undef SIMT_MATH_ORDER_DOMAIN

template <class Integer>
SIMT_MATH_INLINE LaneBits in_domain(op::shift_left, const Integer& /*value*/,
                                    const Integer& count) {
  return ~lane_bits((count < 0) | (count > 31));
}

template <class Integer>
SIMT_MATH_INLINE LaneBits in_domain(op::shift_right, const Integer& value, const Integer& count) {
  return in_domain(op::shift_left{}, value, count);
}

}  // namespace simt_math::lockstep
