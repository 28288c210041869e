// Constants that several functions use. A "recipe" comment is a Sollya expression:
// tools/coefficients.py reruns it, and checks or rewrites the declaration below it.
#pragma once

#include "../../lane/entry.hpp"

namespace simt_math::body {

// recipe: nearest(2^128 - 2^104)
inline constexpr float largest_finite = 0x1.fffffep+127f;

// recipe: nearest(1 / log(2))
inline constexpr float log2_e = 0x1.715476p+0f;
// recipe: nearest(log(2))
inline constexpr float ln2 = 0x1.62e43p-1f;
// recipe: low_part(log(2))
inline constexpr float ln2_low = -0x1.05c61p-29f;
// Short enough for exact products and differences.
// recipe: on_grid(log(2), 12)
inline constexpr float short_ln2 = 0x1.62ep-1f;
// recipe: nearest(log(2) - on_grid(log(2), 12))
inline constexpr float short_ln2_rest = 0x1.0bfbe8p-15f;

// recipe: nearest(pi / 2)
inline constexpr float half_pi = 0x1.921fb6p+0f;
// recipe: low_part(pi / 2)
inline constexpr float half_pi_low = -0x1.777a5cp-25f;

// recipe: nearest(2 / pi)
inline constexpr float two_over_pi = 0x1.45f306p-1f;
// recipe: two_parts(log(2))
inline constexpr float ln2_parts[] = {0x1.62e43p-1f, -0x1.05c61p-29f};
// recipe: two_parts(log(10))
inline constexpr float ln10_parts[] = {0x1.26bb1cp+1f, -0x1.12aabap-25f};
// recipe: two_parts(1 / log(2))
inline constexpr float log2_e_parts[] = {0x1.715476p+0f, 0x1.4ae0cp-26f};
// recipe: two_parts(1 / log(10))
inline constexpr float log10_e_parts[] = {0x1.bcb7b2p-2f, -0x1.5b235ep-27f};
// recipe: two_parts(1 / pi)
inline constexpr float inverse_pi_parts[] = {0x1.45f306p-2f, 0x1.b9391p-27f};
// recipe: low_part(pi / 2 - nearest(pi / 2))
inline constexpr float half_pi_lowest = -0x1.ee59dap-50f;

}  // namespace simt_math::body
