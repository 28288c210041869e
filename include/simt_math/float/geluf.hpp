// x·Φ(x) = max(x, 0) − a·Φ(−a), with a = |x| and Φ the normal distribution function (core/gaussian.hpp).
#pragma once

#include "core/gaussian.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V geluf(V x) {
  const V a = at_most(abs(x), normal_limit);
  const auto tail = reduce_normal_tail(a);
  const auto [power, growth] = exp_factors<gaussian_series>(tail);
  // Beyond 2^-60 the tail no longer counts above zero, and below it the rest of its scale comes last.
  const auto positive = x > 0.0f;
  const auto whole = whole_part_as_exponent<16>(tail.shifted);
  const auto kept = max_ordered(whole, bits(V(0x1p-60f)) - bits_of_one);
  const V share = from_bits(bits(power) + kept);
  const V base = select(positive, a, 0.0f);
  // Both tiers carry the low part: without it the result oscillates about its minimum, near −0.75.
  const auto lead = exact_fma(-share, a, base);
  const V y = lead.high + fnma(share * growth, a, lead.low);
  return select(x > a, x,
                copysign(select(positive, y, y * from_bits(bits_of_one + whole - kept)), x));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(geluf, ONE_BODY, FLOATS_1)
