// The exponential: b^x = 2^k · e^r, with k near x·log2 b and r what is left of x·ln b.
#pragma once

#include "constants.hpp"
#include "float_float.hpp"

namespace simt_math::body {

/// Beyond this magnitude e^x rounds to zero or infinity.
inline constexpr float exp_limit = 104.0f;

// recipe: nearest(log2(10))
inline constexpr float log2_10 = 0x1.a934fp+1f;
// recipe: two_parts(log10(2))
inline constexpr float log10_2_parts[] = {0x1.344136p-2f, -0x1.ec10cp-27f};

/// x − k·ln 2. The first step is exact when k is the nearest sixteenth.
template <class V>
SIMT_MATH_INLINE V exp_remainder(V x, V k) {
  return fnma(k, ln2_low, fnma(k, ln2, x));
}

/// k is a multiple of 1/16, and r is what is left of x.
template <class V>
struct ExpReduction {
  V shifted;  ///< k + grid_shift<16>
  V k;
  V r;
};

/// x − k·log10 2.
template <class V>
SIMT_MATH_INLINE V exp10_remainder(V x, V k) {
  const auto step = constant<log10_2_parts, V>();
  return fnma(k, step.low, fnma(k, step.high, x));
}

/// x·factor to the nearest step: that plus grid_shift<Steps>, and that itself.
template <int Steps, class V>
SIMT_MATH_INLINE Pair<V, V> nearest_step(V x, float factor) {
  const V shifted = fma(x, factor, grid_shift<Steps>);
  return {shifted, shifted - grid_shift<Steps>};
}

template <class V>
SIMT_MATH_INLINE ExpReduction<V> reduce_exp(V x) {
  const auto [shifted, k] = nearest_step<16>(x, log2_e);
  return {shifted, k, exp_remainder(x, k)};
}

// 2^(j/16), and its rounding error as a share of it.
// recipe: rows(16, proc(j) { return with_relative_error(2^(j / 16)); })
inline constexpr float exp_table[][2] = {
    {0x1p+0f, 0x0p+0f},
    {0x1.0b5586p+0f, 0x1.8d96d4p-25f},
    {0x1.172b84p+0f, -0x1.9c0c22p-27f},
    {0x1.2387a6p+0f, 0x1.964904p-25f},
    {0x1.306fep+0f, 0x1.125002p-25f},
    {0x1.3dea64p+0f, 0x1.370be4p-25f},
    {0x1.4bfdaep+0f, -0x1.0a355p-25f},
    {0x1.5ab07ep+0f, -0x1.00d8acp-27f},
    {0x1.6a09e6p+0f, 0x1.26055cp-26f},
    {0x1.7a1148p+0f, -0x1.05cb44p-25f},
    {0x1.8ace54p+0f, 0x1.67a1cap-28f},
    {0x1.9c4918p+0f, 0x1.a3b5e4p-28f},
    {0x1.ae89fap+0f, -0x1.f9c304p-27f},
    {0x1.c199bep+0f, -0x1.6961b4p-28f},
    {0x1.d5818ep+0f, -0x1.a5217cp-28f},
    {0x1.ea4afap+0f, 0x1.61428ep-28f},
};

// (e^r − 1)/r.
// recipe: 1 .: fit(exp(x), 1 + x, [|2, 3|], [-1; 1] * log(2) / 31.9)
inline constexpr float exp_series[] = {0x1p+0f, 0x1.000222p-1f, 0x1.5555ap-3f};

/// 2^k·b^r = 2^floor(k)·power·(1 + growth), to 2^-28.
template <class V>
struct ExpFactors {
  V power;
  V growth;
};

/// `Series` is (b^r − 1)/r.
template <const auto& Series = exp_series, class V>
SIMT_MATH_INLINE ExpFactors<V> exp_factors(ExpReduction<V> reduced) {
  const auto [power, power_error] = lookup<exp_table>(bits(reduced.shifted));
  return {power, fma(polynomial<Series>(reduced.r), reduced.r, power_error)};
}

/// The same as an N.
template <class N, const auto& Series = exp_series, class V>
SIMT_MATH_INLINE Scaled<N, V> exp_by_table(ExpReduction<V> reduced) {
  const auto [power, growth] = exp_factors<Series>(reduced);
  if constexpr (is_same<N, V>) {
    return {fma(power, growth, power), reduced.k};
  } else {
    return {exact_fma(power, growth, power), reduced.k};
  }
}

/// Domain: |x| ≤ 170, or NaN.
template <class V>
SIMT_MATH_INLINE ExpReduction<V> reduce_exp(FloatFloat<V> x) {
  const auto [shifted, k, r] = reduce_exp(x.high);
  return {shifted, k, r + x.low};
}

/// e^x, for x in one float or two.
template <class N, class X>
SIMT_MATH_INLINE auto exp_of(X x) {
  return exp_by_table<N>(reduce_exp(x));
}

}  // namespace simt_math::body
