// 2^x = 2^k · 2^r, with r = x − k (core/exp.hpp).
#pragma once

#include "core/fast_exp.hpp"

namespace simt_math::body {

// (2^r − 1)/r, for the precise tier and for core/fast_exp.hpp.
// recipe: fit(2^x, 1, [|1, 2, 3|], [-1; 1] / (31.9 * log2(2)))
inline constexpr float exp2_series[] = {0x1.62e43p-1f, 0x1.ebfffap-3f, 0x1.c6acf6p-5f};
// recipe: fit(2^x, 1, [|1, 2|], [-1; 1] / (63.9 * log2(2)))
inline constexpr float near_exp2_series[] = {0x1.62e586p-1f, 0x1.ebfbe2p-3f};
// recipe: fit(2^x, 1, [|1, ..., 5|], [2^-20; 1 / log2(2)])
inline constexpr float wide_exp2_series[] = {0x1.62e4bap-1f, 0x1.ebdb6ap-3f, 0x1.c91c0ep-5f,
                                             0x1.277c32p-7f, 0x1.e9689ep-10f};

struct BaseTwo {
  static constexpr float log2 = 1;
  template <class V>
  SIMT_MATH_INLINE static V remainder(V x, V k) {
    return x - k;
  }
};

namespace precise {

template <class V>
SIMT_MATH_INLINE V exp2f(V x) {
  const V clamped = clamp_magnitude(x, 151.0f);
  const auto [shifted, k] = nearest_step<16>(clamped, 1);
  return rounded(exp_by_table<V, exp2_series>(ExpReduction<V>{shifted, k, clamped - k}));
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V exp2f(V x) {
  if constexpr (V::Backend::special_function_unit) {
    return fast_exp2(x);
  } else {
    return fast_power<BaseTwo, near_exp2_series, wide_exp2_series>(x);
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(exp2f, TWO_BODIES, FLOATS_1)
