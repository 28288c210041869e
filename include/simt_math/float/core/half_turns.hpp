// Angles in half turns, for sinpi, cospi and tanpi. Whole periods come off exactly, at any size.
#pragma once

#include "circle.hpp"

namespace simt_math::body {

// C and D at j/16, each in two parts.
// recipe: rows(16, proc(j) {
//   return two_parts(sin(pi * j / 16)) @ two_parts(pi * cos(pi * j / 16)); })
inline constexpr float sinpi_table[][4] = {
    {0x0p+0f, 0x0p+0f, 0x1.921fb6p+1f, -0x1.777a5cp-24f},
    {0x1.8f8b84p-3f, -0x1.cb2cfap-30f, 0x1.8a65acp+1f, 0x1.c10acp-25f},
    {0x1.87de2ap-2f, 0x1.abaa58p-28f, 0x1.738396p+1f, -0x1.12c73p-25f},
    {0x1.1c73b4p-1f, -0x1.9465cep-27f, 0x1.4e5a9p+1f, 0x1.4cf66ap-24f},
    {0x1.6a09e6p-1f, 0x1.9fcef4p-27f, 0x1.1c5832p+1f, -0x1.48a746p-25f},
    {0x1.a9b662p-1f, 0x1.21d434p-26f, 0x1.bed0ecp+0f, -0x1.14b67ep-25f},
    {0x1.d906bcp-1f, 0x1.e651a8p-26f, 0x1.33c5b4p+0f, -0x1.19d93ap-31f},
    {0x1.f6297cp-1f, 0x1.feeb96p-26f, 0x1.39cd48p-1f, 0x1.bb00fcp-26f},
    {0x1p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f},
    {0x1.f6297cp-1f, 0x1.feeb96p-26f, -0x1.39cd48p-1f, -0x1.bb00fcp-26f},
    {0x1.d906bcp-1f, 0x1.e651a8p-26f, -0x1.33c5b4p+0f, 0x1.19d93ap-31f},
    {0x1.a9b662p-1f, 0x1.21d434p-26f, -0x1.bed0ecp+0f, 0x1.14b67ep-25f},
    {0x1.6a09e6p-1f, 0x1.9fcef4p-27f, -0x1.1c5832p+1f, 0x1.48a746p-25f},
    {0x1.1c73b4p-1f, -0x1.9465cep-27f, -0x1.4e5a9p+1f, -0x1.4cf66ap-24f},
    {0x1.87de2ap-2f, 0x1.abaa58p-28f, -0x1.738396p+1f, 0x1.12c73p-25f},
    {0x1.8f8b84p-3f, -0x1.cb2cfap-30f, -0x1.8a65acp+1f, -0x1.c10acp-25f},
};

// (cos πr − 1)/r², in r².
// recipe: fit(cos(pi * x), 1, [|2, 4|], [2^-20; 1 / 32])
inline constexpr float cospi_series[] = {-0x1.3bd3cap+2f, 0x1.03a2cap+2f};

// ((sin πr)/πr − 1)/r², in r².
// recipe: fit(sin(pi * x) / pi, x, [|3, 5|], [2^-20; 1 / 32])
inline constexpr float sinpi_series[] = {-0x1.a51a64p+0f, 0x1.9f7322p-1f};

/// x modulo 2, within [−1, 1]. Infinity becomes NaN here, so there is nothing to override.
template <class V>
SIMT_MATH_INLINE V within_one_turn(V x) {
  return fnma(rint(fma(x, 0.5f, underflow_guard)), 2.0f, x);
}

template <class V>
struct HalfTurns {
  IntOf<V> step;
  V r;

  // Their zeros are +0.
  SIMT_MATH_INLINE V sine() const {
    return times_sign_of(rounded(unsigned_sine()), sign_of_half_turn(step)) + 0.0f;
  }
  SIMT_MATH_INLINE V cosine() const { return HalfTurns{step + steps_in_quarter_turn, r}.sine(); }

  SIMT_MATH_INLINE FloatFloat<V> sine_in_parts() const {
    return times_exactly(normalised(unsigned_sine()), copysign(1.0f, sign_of_half_turn(step)));
  }

 private:
  SIMT_MATH_INLINE FloatFloat<V> unsigned_sine() const {
    return sine_of_steps<sinpi_table, cospi_series, sinpi_series>(step, r);
  }
};

template <class V>
SIMT_MATH_INLINE HalfTurns<V> reduce_half_turns(V x) {
  const V angle = within_one_turn(x);
  const V shifted = angle + grid_shift<16>;
  return {bits(shifted), angle - (shifted - grid_shift<16>)};
}

}  // namespace simt_math::body
