// b^x − 1, which loses its leading bits near zero.
//
// With P a table value, it is (P − 1) + P·r + P·tail. The first term is kept exact. The steps to P are
// rounded toward zero, so r has the sign of x: nothing cancels, and P·r is at most half the result.
#pragma once

#include "exp.hpp"

namespace simt_math::body {

// (e^r − 1 − r)/r².
// recipe: fit(expm1(x), x, [|2, 3, 4|], [-1; 1] * log(2) / 15.8)
inline constexpr float expm1_series[] = {0x1p-1f, 0x1.555c4cp-3f, 0x1.555902p-5f};

/// The sixteenths of a binade in x, for the base with this logarithm. It is a hair short, so that
/// the first x to overflow still has a finite P.
template <class V>
SIMT_MATH_INLINE V steps_toward_zero(V x, float log2_base) {
  return trunc(x * (log2_base * (16 - 0x1p-14f)));
}

/// 2^(steps/16)·e^r − 1, with the sign of x even at zero.
template <class V>
SIMT_MATH_INLINE V exp_minus_one(V steps, FloatFloat<V> r, V x) {
  const V shifted = steps + grid_shift<1>;
  const auto [fraction, power_error] = lookup<exp_table>(bits(shifted));
  const V power = from_bits(bits(fraction) + whole_part_as_exponent<16>(shifted));
  const V correction = power_error + r.low;
  const V tail = fma(fma(polynomial<expm1_series>(r.high), r.high, correction), r.high, correction);
  const auto base = exact_sum(power, V(-1.0f));
  return copysign(base.high + fma(power, r.high, fma(power, tail, base.low)), x);
}

// The same quotient, for |r| ≤ ln 2/2.
// recipe: fit(expm1(x), x, [|2, ..., 6|], [-1; 1] * log(2) / 1.999)
inline constexpr float wide_expm1_series[] = {0x1.fffffep-2f, 0x1.5554bp-3f, 0x1.555716p-5f,
                                              0x1.1227a2p-7f, 0x1.6b737cp-10f};

/// 2^(k − 2), for a whole k within [−124, 129].
template <class V>
SIMT_MATH_INLINE V quarter_power_of_two(V k) {
  return from_bits(bits(k + (grid_shift<1> + (exponent_bias - 2))) << fraction_width);
}

/// The fast tier's 2^k·e^r − 1, with no table: k is whole.
template <class V>
SIMT_MATH_INLINE V exp_minus_one_by_polynomial(V k, V r, V x) {
  const V growth = fma(fma(polynomial<wide_expm1_series>(r), r, underflow_guard), r, r);
  const V power = quarter_power_of_two(k);
  // Where k is zero, a quarter of a tiny result would lose bits.
  return copysign(select(k == 0.0f, growth, fma(power, growth, power - 0.25f) * 4.0f), x);
}

}  // namespace simt_math::body
