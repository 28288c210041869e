// Angles in radians. Up to 2^17, a multiple of π/16 comes off in three parts. Beyond that, behind a
// vote, core/huge_angle.hpp takes over. No float is within 2^-30 of a multiple of π/2, so either leaves
// the remainder enough bits.
#pragma once

#include "circle.hpp"
#include "constants.hpp"
#include "huge_angle.hpp"

namespace simt_math::body {

inline constexpr float largest_ordinary_angle = 0x1p17f;

// The sine and its slope at jπ/16, each in two parts.
// recipe: rows(16, proc(j) {
//   return two_parts(sin(pi * j / 16)) @ two_parts(cos(pi * j / 16)); })
inline constexpr float sin_table[][4] = {
    {0x0p+0f, 0x0p+0f, 0x1p+0f, 0x0p+0f},
    {0x1.8f8b84p-3f, -0x1.cb2cfap-30f, 0x1.f6297cp-1f, 0x1.feeb96p-26f},
    {0x1.87de2ap-2f, 0x1.abaa58p-28f, 0x1.d906bcp-1f, 0x1.e651a8p-26f},
    {0x1.1c73b4p-1f, -0x1.9465cep-27f, 0x1.a9b662p-1f, 0x1.21d434p-26f},
    {0x1.6a09e6p-1f, 0x1.9fcef4p-27f, 0x1.6a09e6p-1f, 0x1.9fcef4p-27f},
    {0x1.a9b662p-1f, 0x1.21d434p-26f, 0x1.1c73b4p-1f, -0x1.9465cep-27f},
    {0x1.d906bcp-1f, 0x1.e651a8p-26f, 0x1.87de2ap-2f, 0x1.abaa58p-28f},
    {0x1.f6297cp-1f, 0x1.feeb96p-26f, 0x1.8f8b84p-3f, -0x1.cb2cfap-30f},
    {0x1p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f},
    {0x1.f6297cp-1f, 0x1.feeb96p-26f, -0x1.8f8b84p-3f, 0x1.cb2cfap-30f},
    {0x1.d906bcp-1f, 0x1.e651a8p-26f, -0x1.87de2ap-2f, -0x1.abaa58p-28f},
    {0x1.a9b662p-1f, 0x1.21d434p-26f, -0x1.1c73b4p-1f, 0x1.9465cep-27f},
    {0x1.6a09e6p-1f, 0x1.9fcef4p-27f, -0x1.6a09e6p-1f, -0x1.9fcef4p-27f},
    {0x1.1c73b4p-1f, -0x1.9465cep-27f, -0x1.a9b662p-1f, -0x1.21d434p-26f},
    {0x1.87de2ap-2f, 0x1.abaa58p-28f, -0x1.d906bcp-1f, -0x1.e651a8p-26f},
    {0x1.8f8b84p-3f, -0x1.cb2cfap-30f, -0x1.f6297cp-1f, -0x1.feeb96p-26f},
};

// (cos r − 1)/r² and ((sin r)/r − 1)/r², in r². The quotient's rounding widens r's range a little.
// recipe: fit(cos(x), 1, [|2, 4|], [2^-20; 0.105])
inline constexpr float cos_series[] = {-0x1.fffffcp-2f, 0x1.552b7ap-5f};
// recipe: fit(sin(x), x, [|3, 5|], [2^-20; 0.105])
inline constexpr float sin_series[] = {-0x1.555554p-3f, 0x1.10f7eap-7f};

template <class V>
struct Radians {
  IntOf<V> step;
  FloatFloat<V> r;

  SIMT_MATH_INLINE V sine() const {
    const V y = rounded(sine_of_steps<sin_table, cos_series, sin_series>(step, r.high, r.low));
    return times_sign_of(y, sign_of_half_turn(step));
  }
  SIMT_MATH_INLINE V cosine() const { return Radians{step + steps_in_quarter_turn, r}.sine(); }
};

/// Infinity is not huge: the ordinary reduction turns it into NaN.
template <class V>
SIMT_MATH_INLINE MaskOf<V> is_huge_angle(V a) {
  // The sum carries infinity and NaN past the largest integer.
  constexpr unsigned carry = sign_bit - exponent_field;
  return bits(a) + carry > bits(V(largest_ordinary_angle)) + carry;
}

/// (upper + lower·2^-32)·2^-30 quarter turns, in radians. The signed `upper` has at most 24 +
/// ExtraBits bits, so the number converts to floats exactly, in three pieces.
template <int ExtraBits, class B>
SIMT_MATH_INLINE FloatFloat<Float<B>> convert_to_radians(Int<B> upper, Int<B> lower) {
  using V = Float<B>;
  constexpr int extra_mask = (1 << ExtraBits) - 1;
  constexpr int middle_bits = 24 - ExtraBits;
  constexpr int low_bits = 32 - middle_bits;
  const auto middle =
      ((upper & extra_mask) << middle_bits) | ((lower >> low_bits) & ((1 << middle_bits) - 1));
  const auto lead =
      ordered_sum(to_float(upper & ~extra_mask), to_float(middle) * (1.0f / (1 << middle_bits)));
  const V low = fma(to_float(lower & ((1 << low_bits) - 1)), 0x1p-32f, lead.low);
  return FloatFloat<V>{lead.high, low} * FloatFloat<V>{half_pi * 0x1p-30f, half_pi_low * 0x1p-30f};
}

template <class V>
SIMT_MATH_INLINE Radians<V> reduce_huge_angle(V a) {
  // A step is 2^27 of the upper word.
  const auto [lower, upper] = quarter_turns_in(a);
  const auto step = (upper + (1 << 26)) >> 27;
  return {step, convert_to_radians<4>(upper - (step << 27), lower)};
}

/// Domain: a ≥ 0, or NaN.
template <class V>
SIMT_MATH_INLINE Radians<V> reduce_radians(V a) {
  const V shifted = fma(a, element<inverse_pi_parts, 0>, grid_shift<16>);
  const V k = shifted - grid_shift<16>;
  const auto second = exact_product(k, V(-2 * half_pi_low));
  const auto lead = ordered_sum(fnma(k, 2 * half_pi, a), second.high);
  Radians<V> angle{bits(shifted), {lead.high, lead.low + fnma(k, 2 * half_pi_lowest, second.low)}};

  const auto huge = is_huge_angle(a);
  if (any(huge)) {
    const auto other = reduce_huge_angle(a);
    angle = {select(huge, other.step, angle.step), choose(huge, other.r, angle.r)};
  }
  return angle;
}

// (sin r − r)/r³ and (cos r − 1)/r², in r², on an eighth of a turn and a little more. One odd
// polynomial on a quarter turn is shorter, but near a peak its rounding errors break monotonicity.
// recipe: fit(sin(x), x, [|3, 5, 7|], [2^-20; 0.792])
inline constexpr float wide_sin_series[] = {-0x1.555544p-3f, 0x1.1106cep-7f, -0x1.992036p-13f};
// recipe: fit(cos(x), 1, [|2, 4, 6|], [2^-20; 0.792])
inline constexpr float wide_cos_series[] = {-0x1.ffffaep-2f, 0x1.553dap-5f, -0x1.6428b2p-10f};

/// a − k·π in one float, for k a multiple of 1/2.
template <class V>
SIMT_MATH_INLINE V less_half_turns(V a, V k) {
  return fnma(k, 2 * half_pi_lowest, fnma(k, 2 * half_pi_low, fnma(k, 2 * half_pi, a)));
}

/// sin(r + quadrant·π/2). Domain: |r| at most a little over π/4.
template <class V>
SIMT_MATH_INLINE V compute_sine_in_quadrant(V r, IntOf<V> quadrant) {
  const V square = guarded_square(r);
  const V sine = fma(square * polynomial<wide_sin_series>(square), r, r);
  const V cosine = fma(square, polynomial<wide_cos_series>(square), 1.0f);
  return times_sign_of(select((quadrant << 31) < 0, cosine, sine), from_bits(quadrant << 30));
}

/// The fast tier's sin(a + Quarters·π/2), with no table unless some angle is huge.
template <int Quarters, class V>
SIMT_MATH_INLINE V sine_by_polynomial(V a) {
  const V shifted = fma(a, element<inverse_pi_parts, 0>, grid_shift<2>);
  const V r = less_half_turns(a, shifted - grid_shift<2>);
  V y = compute_sine_in_quadrant(r, Quarters == 0 ? bits(shifted) : bits(shifted) + Quarters);

  const auto huge = is_huge_angle(a);
  if (any(huge)) {
    const auto angle = reduce_huge_angle(a);
    y = select(huge, Quarters == 0 ? angle.sine() : angle.cosine(), y);
  }
  return y;
}

}  // namespace simt_math::body
