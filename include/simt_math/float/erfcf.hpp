// erfc x = e^(ln erfcx x − x²), and 2 − erfc |x| below zero (core/gaussian.hpp).
#pragma once

#include "core/gaussian.hpp"

namespace simt_math::body {

// mpfr recipe: short_pieces(lambda a: log(erfcx(a)), 10.125, offset=0.68, rows=16, degree=6,
//   bits=27, grid=16)
inline constexpr float erfc_table[][8] = {
    {0x1.b9215ep-1f, -0x1.841ep-1f, -0x1.5eab32p-1f, 0x1.67223ap-3f, -0x1.852eccp-5f,
     0x1.77c768p-7f, -0x1.1ac172p-9f, 0x1.8b833p-13f},
    {0x1.30c322p+0f, -0x1.ee8ap-1f, -0x1.2abafp-1f, 0x1.14e182p-3f, -0x1.1b71d2p-5f, 0x1.0f6e28p-7f,
     -0x1.bc8fdap-10f, 0x1.0550f8p-12f},
    {0x1.86dcfap+0f, -0x1.25e7p+0f, -0x1.019644p-1f, 0x1.af57cep-4f, -0x1.9cb20ep-6f,
     0x1.7ec41ep-8f, -0x1.40d084p-10f, 0x1.bae52ep-13f},
    {0x1.d99308p+0f, -0x1.4ce7p+0f, -0x1.c4d3bcp-2f, 0x1.58c4aep-4f, -0x1.33bfdap-6f,
     0x1.1133e6p-8f, -0x1.c5a526p-11f, 0x1.46412ap-13f},
    {0x1.2f158ap+1f, -0x1.825bp+0f, -0x1.78ef26p-2f, 0x1.f0d45p-5f, -0x1.8bd57cp-7f, 0x1.4316d4p-9f,
     -0x1.009baep-11f, 0x1.75514ep-14f},
    {0x1.850d2ap+1f, -0x1.bb77p+0f, -0x1.33a2a8p-2f, 0x1.55f0b8p-5f, -0x1.d7fd52p-8f,
     0x1.5655fap-10f, -0x1.f0b638p-13f, 0x1.53de2p-15f},
    {0x1.e22356p+1f, -0x1.ee5fp+0f, -0x1.fecec2p-3f, 0x1.e1e51p-6f, -0x1.1fafb6p-8f,
     0x1.6f70f2p-11f, -0x1.de0b26p-14f, 0x1.39e4e2p-16f},
    {0x1.1c072ap+2f, -0x1.0b128p+1f, -0x1.b890dap-3f, 0x1.6b4642p-6f, -0x1.7f9b46p-9f,
     0x1.b634e8p-12f, -0x1.01b64p-14f, 0x1.331036p-17f},
    {0x1.5b99ep+2f, -0x1.23f2p+1f, -0x1.6d425p-3f, 0x1.f9be44p-7f, -0x1.c591bep-10f,
     0x1.bcf5e6p-13f, -0x1.c9f61ap-16f, 0x1.d4a85cp-19f},
    {0x1.b32f0cp+2f, -0x1.3ff9p+1f, -0x1.27001p-3f, 0x1.4d3a02p-7f, -0x1.ec3956p-11f,
     0x1.91435ap-14f, -0x1.593b24p-17f, 0x1.2d0828p-20f},
    {0x1.050c52p+3f, -0x1.56ep+1f, -0x1.eed2aap-4f, 0x1.d77bbap-8f, -0x1.275b94p-11f,
     0x1.9aa214p-15f, -0x1.2e3838p-18f, 0x1.c5c47cp-22f},
    {0x1.2edeccp+3f, -0x1.69a8p+1f, -0x1.ac108ap-4f, 0x1.621528p-8f, -0x1.826c9p-12f,
     0x1.d586b6p-16f, -0x1.2e6594p-19f, 0x1.8c58e6p-23f},
    {0x1.4eaebp-4f, -0x1.6ffp-4f, -0x1.122de2p+0f, 0x1.5b16c4p-2f, -0x1.8b5d1ap-4f, 0x1.3833p-6f,
     -0x1.186536p-11f, -0x1.6381aap-10f},
    {0x1.07b498p-2f, -0x1.1298p-2f, -0x1.ebb52cp-1f, 0x1.2a86c4p-2f, -0x1.55b174p-4f,
     0x1.27b1f4p-6f, -0x1.ad522cp-10f, -0x1.8c5fc4p-11f},
    {0x1.b68de4p-2f, -0x1.b238p-2f, -0x1.bc4a32p-1f, 0x1.01e8aep-2f, -0x1.256b6ep-4f,
     0x1.0c82eap-6f, -0x1.1be61cp-9f, -0x1.4a5416p-12f},
    {0x1.2e54cep-1f, -0x1.1dfp-1f, -0x1.95358ap-1f, 0x1.c186c6p-3f, -0x1.f89008p-5f, 0x1.dcb6c4p-7f,
     -0x1.30669ep-9f, -0x1.da11fap-16f},
};

template <class V>
SIMT_MATH_INLINE V erfcf(V x) {
  // Beyond the clamp the tail rounds to zero.
  const V a = at_most(abs(x), 10.125f);
  const V tail =
      rounded(exp_by_table<V, gaussian_series>(reduce_gaussian<erfc_table>(a, a, 0.68f)));
  return select(x < 0.0f, 2.0f - tail, tail);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(erfcf, ONE_BODY, FLOATS_1)
