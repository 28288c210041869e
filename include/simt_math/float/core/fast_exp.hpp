// The fast tier's exponentials: one table of 32 and a quadratic where tables are cheap, a quintic where
// they are not, and the hardware's own on a device.
#pragma once

#include "exp.hpp"

namespace simt_math::body {

// recipe: rows(32, proc(j) { return [|nearest(2^(j / 32))|]; })
inline constexpr float fast_exp_table[][1] = {
    {0x1p+0f},        {0x1.059b0ep+0f}, {0x1.0b5586p+0f}, {0x1.11301ep+0f}, {0x1.172b84p+0f},
    {0x1.1d4874p+0f}, {0x1.2387a6p+0f}, {0x1.29e9ep+0f},  {0x1.306fep+0f},  {0x1.371a74p+0f},
    {0x1.3dea64p+0f}, {0x1.44e086p+0f}, {0x1.4bfdaep+0f}, {0x1.5342b6p+0f}, {0x1.5ab07ep+0f},
    {0x1.6247ecp+0f}, {0x1.6a09e6p+0f}, {0x1.71f75ep+0f}, {0x1.7a1148p+0f}, {0x1.82589ap+0f},
    {0x1.8ace54p+0f}, {0x1.93737cp+0f}, {0x1.9c4918p+0f}, {0x1.a5503cp+0f}, {0x1.ae89fap+0f},
    {0x1.b7f77p+0f},  {0x1.c199bep+0f}, {0x1.cb720ep+0f}, {0x1.d5818ep+0f}, {0x1.dfc974p+0f},
    {0x1.ea4afap+0f}, {0x1.f50766p+0f},
};

// The largest k whose 2^k is finite.
// recipe: 128 - 2^-17
inline constexpr float exp2_limit = 0x1.fffffep+6f;

/// b^(x + low) on a host, where `low` is nothing or one term. A base supplies `log2`, of b, and
/// `remainder(x, k)`, which is x − k/log2 b. The series are (b^r − 1)/r: for a 64th of a binade either
/// way, and for one binade. x alone decides where the result overflows or is flushed.
template <class Base, const auto& NearSeries, const auto& WideSeries, class V, class... Low>
SIMT_MATH_INLINE V fast_power(V unclamped, Low... low) {
  constexpr float least = V::Backend::cheap_lookup ? -151 : -126.5f;
  const V x = at_least(at_most(unclamped, 128.5f / Base::log2), least / Base::log2);
  if constexpr (V::Backend::cheap_lookup) {
    const auto [shifted, k] = nearest_step<32>(x, Base::log2);
    const V r = (Base::remainder(x, k) + ... + low);
    return scale(column<fast_exp_table, 0>(bits(shifted)) * fma(polynomial<NearSeries>(r), r, 1.0f),
                 k);
  } else {
    // The power of two is zero at the one end and infinite at the other.
    const V k = floor(Base::log2 == 1 ? x : x * Base::log2);
    const V r = (Base::remainder(x, k) + ... + low);
    const V power = from_bits(bits(k + (grid_shift<1> + exponent_bias)) << fraction_width);
    return fma(polynomial<WideSeries>(r), r, 1.0f) * power;
  }
}

// recipe: fit(exp(x), 1, [|1, 2|], [-1; 1] * log(2) / 63.9)
inline constexpr float near_exp_series[] = {0x1.0000f6p+0f, 0x1.fffffap-2f};
// recipe: fit(exp(x), 1, [|1, ..., 5|], [2^-20; log(2)])
inline constexpr float wide_exp_series[] = {0x1.000064p+0f, 0x1.ffde24p-2f, 0x1.572706p-3f,
                                            0x1.400052p-5f, 0x1.7e61b8p-7f};

struct BaseE {
  static constexpr float log2 = log2_e;
  template <class V>
  SIMT_MATH_INLINE static V remainder(V x, V k) {
    return exp_remainder(x, k);
  }
};

/// e^(x + low), within 3 ULP.
template <class V, class... Low>
SIMT_MATH_INLINE V fast_exp(V x, Low... low) {
  if constexpr (V::Backend::special_function_unit) {
    const V above = at_least(x, -exp_limit);
    // k is all of x/ln 2 that a float holds, so e^r = 1 + r. Once k meets its limit, r grows and
    // carries the result to infinity.
    const V k = min_ordered(above * log2_e, exp2_limit);
    const V power = fast_exp2(k);
    return fma(power, (exp_remainder(above, k) + ... + low), power);
  } else {
    return fast_power<BaseE, near_exp_series, wide_exp_series>(x, low...);
  }
}

}  // namespace simt_math::body
