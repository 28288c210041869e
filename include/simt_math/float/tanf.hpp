// tan x (core/radians.hpp, core/tangent.hpp).
// The fast tier has one polynomial, and −1/tan r in the odd quarter turns.
#pragma once

#include "core/radians.hpp"
#include "core/tangent.hpp"

namespace simt_math::body {

// recipe: tangent_rows(16)
inline constexpr float tan_table[][2] = {
    {0x0p+0f, 0x1p+0f},
    {0x1.8f8b12p-3f, 0x1.f628eep-1f},
    {0x1.87deccp-2f, 0x1.d9078p-1f},
    {0x1.1c73e2p-1f, 0x1.a9b6a8p-1f},
    {0x1.6a07e6p-1f, 0x1.6a07e6p-1f},
    {0x1.a9b6a8p-1f, 0x1.1c73e2p-1f},
    {0x1.d9078p-1f, 0x1.87deccp-2f},
    {0x1.f628eep-1f, 0x1.8f8b12p-3f},
    {0x1p+0f, 0x0p+0f},
    {0x1.f628eep-1f, -0x1.8f8b12p-3f},
    {0x1.d9078p-1f, -0x1.87deccp-2f},
    {0x1.a9b6a8p-1f, -0x1.1c73e2p-1f},
    {0x1.6a07e6p-1f, -0x1.6a07e6p-1f},
    {0x1.1c73e2p-1f, -0x1.a9b6a8p-1f},
    {0x1.87deccp-2f, -0x1.d9078p-1f},
    {0x1.8f8b12p-3f, -0x1.f628eep-1f},
};

// (tan r − r)/r³, in r², on an eighth of a turn and a little more.
// recipe: fit(tan(x), x, [|3, 5, 7, 9, 11, 13|], [2^-20; 0.792])
inline constexpr float tan_series[] = {0x1.5554dp-2f,  0x1.1130cap-3f, 0x1.b524aap-5f,
                                       0x1.932afep-6f, 0x1.7340f2p-9f, 0x1.392be4p-7f};

namespace precise {

template <class V>
SIMT_MATH_INLINE V tanf(V x) {
  const auto [step, r] = reduce_radians(abs(x));
  return times_sign_of(tangent_of_steps<tan_table>(step, r).value, x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V tanf(V x) {
  const V a = abs(x);
  const V shifted = fma(a, element<inverse_pi_parts, 0>, grid_shift<2>);
  const V r = less_half_turns(a, shifted - grid_shift<2>);
  const V square = guarded_square(r);
  const V t = fma(square * long_polynomial<tan_series>(square), r, r);
  V y = select((bits(shifted) << 31) < 0, rcp_unchecked(underflow_guard - t), t);

  const auto huge = is_huge_angle(a);
  if (any(huge)) {
    const auto [step, rest] = reduce_huge_angle(a);
    y = select(huge, tangent_of_steps<tan_table>(step, rest).value, y);
  }
  return times_sign_of(y, x);
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(tanf, TWO_BODIES, FLOATS_1)
