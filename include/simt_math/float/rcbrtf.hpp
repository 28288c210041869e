// 1/∛x (core/cube_root.hpp). On a device the fast tier takes one Newton step from a log/exp seed.
#pragma once

#include "core/cube_root.hpp"

namespace simt_math::body {

// recipe: cube_root_rows(-1 / 3)
inline constexpr float rcbrt_table[][2] = {
    {0x1p+0f, 0x1p+0f},
    {0x1.cccb24p-1f, 0x1.ee5408p-1f},
    {0x1.a2eab6p-1f, 0x1.dee01ep-1f},
    {0x1.7fff4cp-1f, 0x1.d12e88p-1f},
    {0x1.6277cp-1f, 0x1.c4f02ap-1f},
    {0x1.4925ap-1f, 0x1.b9e2bcp-1f},
    {0x1.3334dep-1f, 0x1.afd73p-1f},
    {0x1.200134p-1f, 0x1.a6a624p-1f},
    {0x1.0f10b6p-1f, 0x1.9e31dcp-1f},
    {0x1.00014cp-1f, 0x1.96609ap-1f},
    {0x1.e50bap-2f, 0x1.8f1d4cp-1f},
    {0x1.00014cp+0f, 0x1.96609ap-1f},
    {0x1.ccccf8p-1f, 0x1.8859c2p-1f},
    {0x1.a2ea7cp-1f, 0x1.7c155cp-1f},
    {0x1.800094p-1f, 0x1.713774p-1f},
    {0x1.627758p-1f, 0x1.677f28p-1f},
    {0x1.49268ap-1f, 0x1.5eb9e6p-1f},
    {0x1.33313ep-1f, 0x1.56bf3p-1f},
    {0x1.200168p-1f, 0x1.4f75p-1f},
    {0x1.0f1102p-1f, 0x1.48bf4p-1f},
    {0x1.ffff6p-2f, 0x1.428a0ep-1f},
    {0x1.ffff6p-1f, 0x1.428a0ep-1f},
    {0x1.cccd9cp-1f, 0x1.3768d2p-1f},
    {0x1.a2e7e2p-1f, 0x1.2dab84p-1f},
    {0x1.7fffe8p-1f, 0x1.250bf8p-1f},
    {0x1.62742ep-1f, 0x1.1d5454p-1f},
    {0x1.492554p-1f, 0x1.165ec6p-1f},
    {0x1.33347ep-1f, 0x1.100ac6p-1f},
    {0x1.200062p-1f, 0x1.0a404ep-1f},
    {0x1.0f0ed2p-1f, 0x1.04ec8ap-1f},
    {0x1p-1f, 0x1p-1f},
    {0x1.e50bf8p-2f, 0x1.f6da68p-2f},
};

// recipe: fit((1 + x)^(-1 / 3), 1, [|1, ..., 4|], [-0.051; 0.056])
inline constexpr float rcbrt_series[] = {-0x1.555542p-2f, 0x1.c71d94p-3f, -0x1.62dac8p-3f,
                                         0x1.2503aep-3f};

namespace precise {

template <class V>
SIMT_MATH_INLINE V rcbrtf(V x) {
  const V a = abs(x);
  const V y = cube_root_by_table<rcbrt_table, rcbrt_series, true>(a);
  return copysign(select(is_positive_finite(a), y, special_reciprocal(a)), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V rcbrtf(V x) {
  if constexpr (V::Backend::special_function_unit) {
    const V logarithm = fast_log2(abs(x));
    const V seed = fast_exp2(logarithm * -one_third);
    const V y = fma(seed * one_third, fnma(abs(x) * seed, seed * seed, 1.0f), seed);
    // At zero, infinity and NaN the seed is already right.
    return copysign(select(abs(logarithm) < plus_infinity<V>(), y, seed), x);
  } else {
    return precise::rcbrtf(x);
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(rcbrtf, TWO_BODIES, FLOATS_1)
