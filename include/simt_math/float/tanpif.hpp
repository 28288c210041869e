// tan πx (core/half_turns.hpp, core/tangent.hpp). The table has a whole turn, so that the signs of the
// sine and cosine give the standard's signs to the zeros and the poles.
// The fast tier has one polynomial, and −1/tan πr in the odd quarter turns.
#pragma once

#include "core/half_turns.hpp"
#include "core/tangent.hpp"

namespace simt_math::body {

// recipe: two_parts(pi)
inline constexpr float pi_parts[] = {0x1.921fb6p+1f, -0x1.777a5cp-24f};

// recipe: tangent_rows(32)
inline constexpr float tanpi_table[][2] = {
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
    {0x0p+0f, -0x1p+0f},
    {-0x1.8f8b12p-3f, -0x1.f628eep-1f},
    {-0x1.87deccp-2f, -0x1.d9078p-1f},
    {-0x1.1c73e2p-1f, -0x1.a9b6a8p-1f},
    {-0x1.6a07e6p-1f, -0x1.6a07e6p-1f},
    {-0x1.a9b6a8p-1f, -0x1.1c73e2p-1f},
    {-0x1.d9078p-1f, -0x1.87deccp-2f},
    {-0x1.f628eep-1f, -0x1.8f8b12p-3f},
    {-0x1p+0f, 0x0p+0f},
    {-0x1.f628eep-1f, 0x1.8f8b12p-3f},
    {-0x1.d9078p-1f, 0x1.87deccp-2f},
    {-0x1.a9b6a8p-1f, 0x1.1c73e2p-1f},
    {-0x1.6a07e6p-1f, 0x1.6a07e6p-1f},
    {-0x1.1c73e2p-1f, 0x1.a9b6a8p-1f},
    {-0x1.87deccp-2f, 0x1.d9078p-1f},
    {-0x1.8f8b12p-3f, 0x1.f628eep-1f},
};

// (tan πr)/r, in r².
// recipe: fit(tan(pi * x), 0, [|1, 3, 5, 7, 9, 11, 13|], [2^-20; 1 / 4])
inline constexpr float tanpi_series[] = {0x1.921fb6p+1f, 0x1.4abb04p+3f, 0x1.46995cp+5f,
                                         0x1.4203eap+7f, 0x1.705208p+9f, 0x1.9486f4p+9f,
                                         0x1.b244ep+14f};

namespace precise {

template <class V>
SIMT_MATH_INLINE V tanpif(V x) {
  const auto [step, r] = reduce_half_turns(abs(x));
  const auto [y, sine, cosine] = tangent_of_steps<tanpi_table>(step, constant<pi_parts, V>() * r);
  return copysign(select(cosine == 0.0f, plus_infinity<V>(), y),
                  from_bits(bits(sine) ^ bits(cosine) ^ bits(x)));
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V tanpif(V x) {
  const V angle = within_one_turn(abs(x));
  const V shifted = angle + grid_shift<2>;
  const V minus_r = (shifted - grid_shift<2>)-angle;
  // This zero's sign makes the zeros and the poles alternate as they must.
  const V zero = from_bits(((bits(shifted) + 1) << 30) & sign_bit);
  const V t = fnma(minus_r, long_polynomial<tanpi_series>(guarded_square(minus_r)), zero);
  const auto odd = (bits(shifted) << 31) < 0;
  return times_sign_of(
      select(odd, fast_rcp(V::Backend::special_function_unit ? -t : select(odd, -t, 1.0f)), t), x);
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(tanpif, TWO_BODIES, FLOATS_1)
