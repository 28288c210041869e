// What sinh and cosh share.
//
// One reduction a = k·ln 2 + r serves both terms, 2^k·e^r and 2^−k·e^−r, and they share the even
// and odd parts of e^r. The leading term is added last, so that only one rounding is of the
// result's size. The terms are built at a quarter of their size, where neither can overflow.
#pragma once

#include "exp.hpp"

namespace simt_math::body {

/// Beyond this sinh and cosh round to infinity.
inline constexpr float hyperbolic_limit = 89.5f;

// 2^(j/16)/4, its rounding error as a share of it, and 2^(−j/16)/4 less that same share.
// recipe: rows(16, proc(j) { var rising;
//   rising = with_relative_error(2^(j / 16) / 4);
//   return rising :. nearest(2^(-j / 16) / 4 / (1 + rising[1])); })
inline constexpr float cosh_table[][3] = {
    {0x1p-2f, 0x0p+0f, 0x1p-2f},
    {0x1.0b5586p-2f, 0x1.8d96d4p-25f, 0x1.ea4af8p-3f},
    {0x1.172b84p-2f, -0x1.9c0c22p-27f, 0x1.d5818ep-3f},
    {0x1.2387a6p-2f, 0x1.964904p-25f, 0x1.c199bcp-3f},
    {0x1.306fep-2f, 0x1.125002p-25f, 0x1.ae89f8p-3f},
    {0x1.3dea64p-2f, 0x1.370be4p-25f, 0x1.9c4918p-3f},
    {0x1.4bfdaep-2f, -0x1.0a355p-25f, 0x1.8ace54p-3f},
    {0x1.5ab07ep-2f, -0x1.00d8acp-27f, 0x1.7a1148p-3f},
    {0x1.6a09e6p-2f, 0x1.26055cp-26f, 0x1.6a09e6p-3f},
    {0x1.7a1148p-2f, -0x1.05cb44p-25f, 0x1.5ab07ep-3f},
    {0x1.8ace54p-2f, 0x1.67a1cap-28f, 0x1.4bfdaep-3f},
    {0x1.9c4918p-2f, 0x1.a3b5e4p-28f, 0x1.3dea64p-3f},
    {0x1.ae89fap-2f, -0x1.f9c304p-27f, 0x1.306fep-3f},
    {0x1.c199bep-2f, -0x1.6961b4p-28f, 0x1.2387a8p-3f},
    {0x1.d5818ep-2f, -0x1.a5217cp-28f, 0x1.172b84p-3f},
    {0x1.ea4afap-2f, 0x1.61428ep-28f, 0x1.0b5586p-3f},
};

/// e^a/4 = rising·(1 + even + r·odd_over_r), and e^−a/4 = falling·(1 + even − r·odd_over_r).
template <class V>
struct HyperbolicTerms {
  V rising;
  V falling;
  V even;
  V odd_over_r;
  V r;
};

/// Domain: a ≥ 0, or NaN.
template <class V>
SIMT_MATH_INLINE HyperbolicTerms<V> reduce_hyperbolic(V a) {
  const auto [shifted, k, r] = reduce_exp(at_most(a, hyperbolic_limit));
  const auto [power, power_error, inverse_power] = lookup<cosh_table>(bits(shifted));
  const auto whole = whole_part_as_exponent<16>(shifted);
  const V rising = from_bits(bits(power) + whole);
  // The floor is far below what the sum can see, and stops the exponent from wrapping.
  const V falling = from_bits(max_ordered(bits(inverse_power) - whole, bits(V(0x1p-60f))));

  const V square = guarded_square(r);
  return {rising, falling, fma(square, element<exp_series, 1>, power_error),
          fma(square, element<exp_series, 2>, 1.0f), r};
}

}  // namespace simt_math::body
