// 10^x = 2^k · 10^r, with r = x − k·log10 2 (core/exp.hpp).
#pragma once

#include "core/fast_exp.hpp"

namespace simt_math::body {

/// Beyond this magnitude 10^x rounds to zero or infinity.
inline constexpr float exp10_limit = 46.0f;

// (10^r − 1)/r, for the precise tier and for core/fast_exp.hpp.
// recipe: fit(10^x, 1, [|1, 2, 3|], [-1; 1] / (31.9 * log2(10)))
inline constexpr float exp10_series[] = {0x1.26bb1cp+1f, 0x1.535522p+1f, 0x1.0462ecp+1f};
// recipe: fit(10^x, 1, [|1, 2|], [-1; 1] / (63.9 * log2(10)))
inline constexpr float near_exp10_series[] = {0x1.26bc38p+1f, 0x1.53524ep+1f};
// recipe: fit(10^x, 1, [|1, ..., 5|], [2^-20; 1 / log2(10)])
inline constexpr float wide_exp10_series[] = {0x1.26bb8ep+1f, 0x1.533bf4p+1f, 0x1.05d2ccp+1f,
                                              0x1.1920c6p+0f, 0x1.82a6cap-1f};

struct BaseTen {
  static constexpr float log2 = log2_10;
  template <class V>
  SIMT_MATH_INLINE static V remainder(V x, V k) {
    return exp10_remainder(x, k);
  }
};

namespace precise {

template <class V>
SIMT_MATH_INLINE V exp10f(V x) {
  const V clamped = clamp_magnitude(x, exp10_limit);
  const auto [shifted, k] = nearest_step<16>(clamped, log2_10);
  return rounded(
      exp_by_table<V, exp10_series>(ExpReduction<V>{shifted, k, exp10_remainder(clamped, k)}));
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V exp10f(V x) {
  if constexpr (V::Backend::special_function_unit) {
    // As `fast_exp`.
    const V clamped = at_least(x, -exp10_limit);
    const V k = min_ordered(clamped * log2_10, exp2_limit);
    const V power = fast_exp2(k);
    return fma(power, exp10_remainder(clamped, k) * element<ln10_parts, 0>, power);
  } else {
    return fast_power<BaseTen, near_exp10_series, wide_exp10_series>(x);
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(exp10f, TWO_BODIES, FLOATS_1)
