// ∛x (core/cube_root.hpp). On a device the fast tier takes one Newton step from a log/exp seed.
#pragma once

#include "core/cube_root.hpp"

namespace simt_math::body {

// recipe: cube_root_rows(1 / 3)
inline constexpr float cbrt_table[][2] = {
    {0x1p+0f, 0x1p+0f},
    {0x1.ccce6cp-1f, 0x1.092638p+0f},
    {0x1.a2e932p-1f, 0x1.11b58ep+0f},
    {0x1.7ffeep-1f, 0x1.19c3fap+0f},
    {0x1.6276eap-1f, 0x1.2161fp+0f},
    {0x1.4924e2p-1f, 0x1.289edep+0f},
    {0x1.3331bep-1f, 0x1.2f86p+0f},
    {0x1.20007ap-1f, 0x1.361f0ap+0f},
    {0x1.0f0fe8p-1f, 0x1.3c738ep+0f},
    {0x1.00005p-1f, 0x1.428a0ep+0f},
    {0x1.e50ed4p-2f, 0x1.48677cp+0f},
    {0x1.00005p+0f, 0x1.428a0ep+0f},
    {0x1.cccb74p-1f, 0x1.4e11eap+0f},
    {0x1.a2e96ap-1f, 0x1.58da0cp+0f},
    {0x1.80005ap-1f, 0x1.630024p+0f},
    {0x1.6277ecp-1f, 0x1.6c990cp+0f},
    {0x1.4923cap-1f, 0x1.75b85ap+0f},
    {0x1.33322p-1f, 0x1.7e6a3ap+0f},
    {0x1.200012p-1f, 0x1.86baap+0f},
    {0x1.0f0ecep-1f, 0x1.8eb4b4p+0f},
    {0x1.0001ecp-1f, 0x1.965ee6p+0f},
    {0x1.0001ecp+0f, 0x1.965ee6p+0f},
    {0x1.ccce82p-1f, 0x1.a4e5eep+0f},
    {0x1.a2ea48p-1f, 0x1.b27c1cp+0f},
    {0x1.7fff8p-1f, 0x1.bf4622p+0f},
    {0x1.62759ap-1f, 0x1.cb5e5p+0f},
    {0x1.49239cp-1f, 0x1.d6dbb2p+0f},
    {0x1.333468p-1f, 0x1.e1ced8p+0f},
    {0x1.1ffe32p-1f, 0x1.ec4ab8p+0f},
    {0x1.0f0ef8p-1f, 0x1.f65668p+0f},
    {0x1p-1f, 0x1p+1f},
    {0x1.e50dap-2f, 0x1.04a7ccp+1f},
};

// recipe: fit((1 + x)^(1 / 3), 1, [|1, ..., 4|], [-0.051; 0.056])
inline constexpr float cbrt_series[] = {0x1.55555p-2f, -0x1.c71ce8p-4f, 0x1.fa909p-5f,
                                        -0x1.4f7d7cp-5f};

namespace precise {

template <class V>
SIMT_MATH_INLINE V cbrtf(V x) {
  const V y = cube_root_by_table<cbrt_table, cbrt_series, false>(abs(x));
  return override_as_identity(copysign(y, x), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V cbrtf(V x) {
  if constexpr (V::Backend::special_function_unit) {
    // With w near |x|^(−2/3), the seed x·w has the error that y²·w − 1 shows three times over.
    const V logarithm = fast_log2(abs(x));
    const V w = fast_exp2(logarithm * (-2 * one_third));
    const V seed = x * w;
    const V y = fma(seed * one_third, fnma(seed, seed * w, 1.0f), seed);
    // The product keeps zeros, infinities and NaN, and makes a subnormal the zero it was read as.
    return select(abs(logarithm) < plus_infinity<V>(), y, x * 0x1p-60f);
  } else {
    return precise::cbrtf(x);
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(cbrtf, TWO_BODIES, FLOATS_1)
