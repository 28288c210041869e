// 1/√x, with no division. Halving the bits of x gives a seed within 3.5%, a Newton step brings that to
// 2^-10, and a step of third order finishes. That step's estimate has 12 bits, so its square is exact: a
// rounded square would add a third of an ULP, and break monotonicity.
#pragma once

#include "core/float_float.hpp"

namespace simt_math::body {

// Three halves of the bits of 1, less what centres the error of reading bits as a logarithm.
// recipe: nearestint(3 / 2 * 2^23 * (127 - (log2(1 / log(2)) - 1 / log(2) + 1) / 2))
inline constexpr unsigned reciprocal_root_seed = 0x5f37bcb6U;

namespace precise {

template <class V>
SIMT_MATH_INLINE V rsqrtf(V x) {
  // Toward 1, so that the square below is a normal float.
  const auto is_small = x < 1.0f;
  const V scaled = x * select(is_small, 0x1p50f, 0x1p-50f);
  const V seed = from_bits(reciprocal_root_seed - (bits(scaled) >> 1));
  const V twice = clear_low_bits<12>(seed * fnma(scaled * seed, seed, 3 + 0x1.4p-9f));
  const V shortfall = fnma(scaled, twice * twice, 4.0f);
  const V y = fma(twice * shortfall, fma(shortfall, 3.0f / 128, 1.0f / 8), twice);
  return override_as_reciprocal_root(y * select(is_small, 0x1p24f, 0x1p-26f), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V rsqrtf(V x) {
  return fast_rsqrt(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(rsqrtf, TWO_BODIES, FLOATS_1)
