// Payne and Hanek's reduction. A huge float is an integer times a power of two, so only a window of
// the bits of 2/π decides where in a turn it falls.
#pragma once

#include "arithmetic.hpp"

namespace simt_math::body {

// For the biased exponents from 128 + 4j to 131 + 4j: the 96 bits of 2/π that decide the angle,
// as three words. Higher bits contribute whole turns.
// recipe: rows(32, proc(j) { var window;
//   window = floor(round(2 / pi, 256, RN) * 2^(4 * j + 72));
//   return [|modulo(floor(window / 2^64), 2^32), modulo(floor(window / 2^32), 2^32),
//            modulo(window, 2^32)|]; })
inline constexpr unsigned two_over_pi_windows[][3] = {
    {0x000000a2U, 0xf9836e4eU, 0x441529fcU}, {0x00000a2fU, 0x9836e4e4U, 0x41529fc2U},
    {0x0000a2f9U, 0x836e4e44U, 0x1529fc27U}, {0x000a2f98U, 0x36e4e441U, 0x529fc275U},
    {0x00a2f983U, 0x6e4e4415U, 0x29fc2757U}, {0x0a2f9836U, 0xe4e44152U, 0x9fc2757dU},
    {0xa2f9836eU, 0x4e441529U, 0xfc2757d1U}, {0x2f9836e4U, 0xe441529fU, 0xc2757d1fU},
    {0xf9836e4eU, 0x441529fcU, 0x2757d1f5U}, {0x9836e4e4U, 0x41529fc2U, 0x757d1f53U},
    {0x836e4e44U, 0x1529fc27U, 0x57d1f534U}, {0x36e4e441U, 0x529fc275U, 0x7d1f534dU},
    {0x6e4e4415U, 0x29fc2757U, 0xd1f534ddU}, {0xe4e44152U, 0x9fc2757dU, 0x1f534ddcU},
    {0x4e441529U, 0xfc2757d1U, 0xf534ddc0U}, {0xe441529fU, 0xc2757d1fU, 0x534ddc0dU},
    {0x441529fcU, 0x2757d1f5U, 0x34ddc0dbU}, {0x41529fc2U, 0x757d1f53U, 0x4ddc0db6U},
    {0x1529fc27U, 0x57d1f534U, 0xddc0db62U}, {0x529fc275U, 0x7d1f534dU, 0xdc0db629U},
    {0x29fc2757U, 0xd1f534ddU, 0xc0db6295U}, {0x9fc2757dU, 0x1f534ddcU, 0x0db62959U},
    {0xfc2757d1U, 0xf534ddc0U, 0xdb629599U}, {0xc2757d1fU, 0x534ddc0dU, 0xb6295993U},
    {0x2757d1f5U, 0x34ddc0dbU, 0x6295993cU}, {0x757d1f53U, 0x4ddc0db6U, 0x295993c4U},
    {0x57d1f534U, 0xddc0db62U, 0x95993c43U}, {0x7d1f534dU, 0xdc0db629U, 0x5993c439U},
    {0xd1f534ddU, 0xc0db6295U, 0x993c4390U}, {0x1f534ddcU, 0x0db62959U, 0x93c43904U},
    {0xf534ddc0U, 0xdb629599U, 0x3c439041U}, {0x534ddc0dU, 0xb6295993U, 0xc439041fU},
};

/// a·2/π modulo 4, with two bits before the point and 62 after. Domain: a ≥ 2 and finite.
template <class V>
SIMT_MATH_INLINE Long<typename V::Backend> quarter_turns_in(V a) {
  const auto biased = bits(a) >> fraction_width;
  const auto m = ((bits(a) & fraction_field) | (fraction_field + 1)) << (biased & 3);
  const auto [high, middle, low] = lookup<two_over_pi_windows>(biased >> 2);

  const auto carried = multiply_high(m, bits(low));
  const auto lower = m * bits(middle) + carried;
  const auto carry = select((lower ^ sign_bit) < (carried ^ sign_bit), 1, 0);
  return {lower, m * bits(high) + multiply_high(m, bits(middle)) + carry};
}

}  // namespace simt_math::body
