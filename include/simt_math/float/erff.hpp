// erf x, in pieces (core/short_pieces.hpp). From 4 on it rounds to 1.
#pragma once

#include "core/short_pieces.hpp"

namespace simt_math::body {

// mpfr recipe: short_pieces(erf, 4, offset=0.27, rows=16, degree=6, bits=26, odd=True, lead=True)
inline constexpr float erf_table[][9] = {
    {0x1.5987d2p-2f, 0x1.779578p-2f, 0x1p+0f, 0x1.c732c4p-8f, -0x1.5bee36p-2f, -0x1.096f78p-2f,
     0x1.418518p-3f, 0x1.cef736p-5f, -0x1.8a76f6p-5f},
    {0x1.e3c5c4p-2f, 0x1.fbd8fp-2f, 0x1p+0f, -0x1.8eb6aep-4f, -0x1.b4ae5ap-2f, -0x1.5524cep-3f,
     0x1.73b454p-3f, 0x1.0127e2p-6f, -0x1.a01dd6p-5f},
    {0x1.370672p-1f, 0x1.382c12p-1f, 0x1p+0f, -0x1.c2345ap-3f, -0x1.e54ea8p-2f, -0x1.17098ep-4f,
     0x1.6dea2ap-3f, -0x1.7703b2p-6f, -0x1.5fcfeep-5f},
    {0x1.7c225ap-1f, 0x1.699cb6p-1f, 0x1p-1f, 0x1.33a4f6p-3f, -0x1.ee56e4p-2f, 0x1.6bd8dap-6f,
     0x1.38adp-3f, -0x1.a8fd0cp-5f, -0x1.c7eb96p-6f},
    {0x1.e3c84cp-1f, 0x1.a317a8p-1f, 0x1p-1f, -0x1.36b08ap-5f, -0x1.bf162ap-2f, 0x1.efa042p-4f,
     0x1.69f4d2p-4f, -0x1.1b97c6p-4f, -0x1.bf6be4p-10f},
    {0x1.370074p+0f, 0x1.d413dcp-1f, 0x1p-2f, 0x1.03bddep-7f, -0x1.40dcd4p-2f, 0x1.57a752p-3f,
     0x1.4a96c8p-9f, -0x1.a53deep-5f, 0x1.48806cp-6f},
    {0x1.7c2524p+0f, 0x1.edb53cp-1f, 0x1p-3f, -0x1.3ba78cp-11f, -0x1.7a506ap-3f, 0x1.21987cp-3f,
     -0x1.63a334p-5f, -0x1.1283dp-6f, 0x1.436afcp-6f},
    {0x1.c13bd6p+0f, 0x1.f94e16p-1f, 0x1p-4f, -0x1.5ba21cp-7f, -0x1.74fac4p-4f, 0x1.6d7f44p-4f,
     -0x1.88b888p-5f, 0x1.b827c2p-8f, 0x1.1f907p-7f},
    {0x1.1459c4p+1f, 0x1.fed74ep-1f, 0x1p-7f, 0x1.76593ap-9f, -0x1.7960c6p-6f, 0x1.e4fb14p-6f,
     -0x1.8db66ap-6f, 0x1.86699ep-7f, -0x1.121362p-9f},
    {0x1.597f9ap+1f, 0x1.ffee5p-1f, 0x1p-10f, -0x1.aa66fcp-13f, -0x1.118fa2p-9f, 0x1.ca3908p-9f,
     -0x1.07cbf8p-8f, 0x1.b9a01ep-9f, -0x1.f0a79cp-10f},
    {0x1.9caf42p+1f, 0x1.ffff54p-1f, 0x1p-15f, 0x1.0c9afp-18f, -0x1.d2b71cp-14f, 0x1.dc6cd4p-13f,
     -0x1.5b0c1ap-12f, 0x1.8b498ap-12f, -0x1.2dc96ep-12f},
    {0x1.df38dp+1f, 0x1.fffffcp-1f, 0x1p-20f, -0x1.0abep-25f, -0x1.cf796ep-19f, 0x1.15d44p-17f,
     -0x1.e4fc86p-17f, 0x1.596172p-16f, -0x1.4db41cp-16f},
    {0x0p+0f, 0x0p+0f, 0x1p+0f, 0x1.06eba8p-3f, -0x1.683fp-30f, -0x1.812738p-2f, -0x1.e1a6c6p-17f,
     0x1.cfdde2p-4f, -0x1.634d76p-8f},
    {0x1.9e6b26p-4f, 0x1.d207dp-4f, 0x1p+0f, 0x1.dec52ap-4f, -0x1.cedbdap-4f, -0x1.756cfep-2f,
     0x1.cbb334p-5f, 0x1.b6a252p-4f, -0x1.30425ep-6f},
    {0x1.5976c8p-3f, 0x1.8226p-3f, 0x1p+0f, 0x1.8c2f14p-4f, -0x1.7ae0fcp-3f, -0x1.610b8cp-2f,
     0x1.73b114p-4f, 0x1.8e6c36p-4f, -0x1.e5e9a6p-6f},
    {0x1.e3b3c2p-3f, 0x1.0be8c2p-2f, 0x1p+0f, 0x1.13154ep-4f, -0x1.0217f4p-2f, -0x1.439e68p-2f,
     0x1.f0fdb4p-4f, 0x1.55451p-4f, -0x1.3eaf9p-5f},
};

// mpfr recipe: short_pieces(erf, 4, offset=0.27, rows=16, degree=5, bits=22.5, odd=True)
inline constexpr float fast_erf_table[][7] = {
    {0x1.5987d2p-2f, 0x1.779578p-2f, 0x1.01c732p+0f, -0x1.5bee22p-2f, -0x1.096f7ap-2f,
     0x1.40f54ep-3f, 0x1.cf0b4ep-5f},
    {0x1.e3c5c4p-2f, 0x1.fbd8fp-2f, 0x1.ce292ap-1f, -0x1.b4ae42p-2f, -0x1.5524ccp-3f,
     0x1.731ca6p-3f, 0x1.0119p-6f},
    {0x1.370672p-1f, 0x1.382c12p-1f, 0x1.8f72eap-1f, -0x1.e54e96p-2f, -0x1.170984p-4f,
     0x1.6d69ecp-3f, -0x1.77200cp-6f},
    {0x1.7c225ap-1f, 0x1.699cb6p-1f, 0x1.4ce93ep-1f, -0x1.ee56d8p-2f, 0x1.6bd938p-6f,
     0x1.3859e8p-3f, -0x1.a92424p-5f},
    {0x1.e3c84cp-1f, 0x1.a317a8p-1f, 0x1.d929eep-2f, -0x1.bf161ep-2f, 0x1.efa1bcp-4f,
     0x1.69cc24p-4f, -0x1.1be92ap-4f},
    {0x1.370074p+0f, 0x1.d413dcp-1f, 0x1.081deep-2f, -0x1.40dd6p-2f, 0x1.57a77ep-3f, 0x1.8679bp-9f,
     -0x1.a55ed2p-5f},
    {0x1.7c2524p+0f, 0x1.edb53cp-1f, 0x1.fd88b2p-4f, -0x1.7a517cp-3f, 0x1.21984cp-3f, -0x1.5ff4p-5f,
     -0x1.123316p-6f},
    {0x1.c13bd6p+0f, 0x1.f94e16p-1f, 0x1.a9177ap-5f, -0x1.74fbb8p-4f, 0x1.6d7eaap-4f,
     -0x1.871554p-5f, 0x1.ba4708p-8f},
    {0x1.1459c4p+1f, 0x1.fed74ep-1f, 0x1.5d967p-7f, -0x1.795218p-6f, 0x1.e4f4c8p-6f,
     -0x1.90d7c4p-6f, 0x1.8701dep-7f},
    {0x1.597f9ap+1f, 0x1.ffee5p-1f, 0x1.9564dep-11f, -0x1.112622p-9f, 0x1.ca632cp-9f,
     -0x1.131b78p-8f, 0x1.b7246ap-9f},
    {0x1.9caf42p+1f, 0x1.ffff54p-1f, 0x1.217edp-15f, -0x1.d0d4bcp-14f, 0x1.df8172p-13f,
     -0x1.758ab8p-12f, 0x1.6fed7ap-12f},
    {0x1.df38dp+1f, 0x1.fffffcp-1f, 0x1.ef2376p-21f, -0x1.cc996cp-19f, 0x1.17f8e2p-17f,
     -0x1.0ae764p-16f, 0x1.42c564p-16f},
    {0x0p+0f, 0x0p+0f, 0x1.20dd76p+0f, 0x1.372684p-27f, -0x1.81278cp-2f, 0x1.43658cp-15f,
     0x1.cc2776p-4f},
    {0x1.9e6b26p-4f, 0x1.d207dp-4f, 0x1.1dec52p+0f, -0x1.cedbd8p-4f, -0x1.756dp-2f, 0x1.cb7bcp-5f,
     0x1.b6a908p-4f},
    {0x1.5976c8p-3f, 0x1.8226p-3f, 0x1.18c2f2p+0f, -0x1.7ae0fap-3f, -0x1.610b8cp-2f, 0x1.7384ccp-4f,
     0x1.8e72ap-4f},
    {0x1.e3b3c2p-3f, 0x1.0be8c2p-2f, 0x1.113154p+0f, -0x1.0217f2p-2f, -0x1.439e68p-2f,
     0x1.f0c3ap-4f, 0x1.5549ecp-4f},
};

template <bool Precise, class V>
SIMT_MATH_INLINE V erff(V x) {
  const V a = at_most(abs(x), 4.0f);
  if constexpr (Precise) {
    const ShortPiece<erf_table, V> piece(a, 0.27f);
    return copysign(piece.precisely_at(a - piece.centre()), x);
  } else {
    const ShortPiece<fast_erf_table, V> piece(a, 0.27f);
    return copysign(piece.at(a - piece.centre()), x);
  }
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(erff, BY_TIER, FLOATS_1)
