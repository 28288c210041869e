// The inverse of erf (core/inverse_erf.hpp).
#pragma once

#include "core/inverse_erf.hpp"

namespace simt_math::body {

// mpfr recipe: short_pieces(erfinv_over_p, -16, offset=-1.07, rows=16, degree=5, bits=25.5)
inline constexpr float erfinv_table[][7] = {
    {-0x1.565d48p+0f, 0x1.361cd6p+0f, -0x1.ffcf62p-3f, 0x1.f95c32p-10f, 0x1.208718p-9f,
     0x1.477886p-13f, -0x1.dd4c1ep-16f},
    {-0x1.df4d0ap+0f, 0x1.586482p+0f, -0x1.0030d2p-2f, -0x1.547616p-10f, 0x1.d8214ep-10f,
     0x1.b7314ap-13f, -0x1.7fd806p-17f},
    {-0x1.341f62p+1f, 0x1.7a7e32p+0f, -0x1.faa3a8p-3f, -0x1.f45684p-9f, 0x1.5db95p-10f,
     0x1.cce9e6p-13f, 0x1.8e3a9cp-19f},
    {-0x1.78937cp+1f, 0x1.9c08cp+0f, -0x1.f03464p-3f, -0x1.6e4272p-8f, 0x1.ce58cep-11f,
     0x1.a040bp-13f, 0x1.93e744p-17f},
    {-0x1.df539cp+1f, 0x1.ccce46p+0f, -0x1.db1f3p-3f, -0x1.cbc94ap-8f, 0x1.5fe71ep-12f,
     0x1.23aa14p-13f, 0x1.0ab2fcp-16f},
    {-0x1.341ed4p+2f, 0x1.051b44p+1f, -0x1.bb35f6p-3f, -0x1.e01bd6p-8f, -0x1.70030ep-14f,
     0x1.098734p-14f, 0x1.83aba4p-17f},
    {-0x1.78a692p+2f, 0x1.21b71ep+1f, -0x1.9c314cp-3f, -0x1.b94d32p-8f, -0x1.0481f6p-12f,
     0x1.26e618p-16f, 0x1.83220ep-18f},
    {-0x1.bd196cp+2f, 0x1.3c52b4p+1f, -0x1.808c64p-3f, -0x1.8103f8p-8f, -0x1.1e0d56p-12f,
     -0x1.57e12p-19f, 0x1.1fc6dcp-19f},
    {-0x1.11ee6cp+3f, 0x1.611d9cp+1f, -0x1.5e0974p-3f, -0x1.316746p-8f, -0x1.d6fda2p-13f,
     -0x1.3e601cp-17f, 0x1.796204p-24f},
    {-0x1.566372p+3f, 0x1.8d7196p+1f, -0x1.3ac448p-3f, -0x1.c6f38ep-9f, -0x1.3994f8p-13f,
     -0x1.eb6a3cp-18f, -0x1.483668p-22f},
    {-0x1.9adeccp+3f, 0x1.b5ae04p+1f, -0x1.200628p-3f, -0x1.5fc30ep-9f, -0x1.a27f4ap-14f,
     -0x1.2e06bap-18f, -0x1.c33bccp-23f},
    {-0x1.de922p+3f, 0x1.da565ep+1f, -0x1.0b33c8p-3f, -0x1.1a4446p-9f, -0x1.24584ep-14f,
     -0x1.75b6a4p-19f, -0x1.04337p-23f},
    {-0x1.11aa56p-3f, 0x1.d5b974p-1f, -0x1.e13a0ep-3f, 0x1.5b5ccp-7f, 0x1.39ef56p-9f,
     -0x1.946bc6p-14f, -0x1.912d6p-15f},
    {-0x1.9a8a18p-2f, 0x1.f63edcp-1f, -0x1.ebc4ccp-3f, 0x1.1b5fep-7f, 0x1.42f0f2p-9f,
     -0x1.0d145ep-15f, -0x1.926832p-15f},
    {-0x1.5635c6p-1f, 0x1.0bb5dp+0f, -0x1.f42842p-3f, 0x1.b4e1ap-8f, 0x1.4300b6p-9f,
     0x1.ff848cp-16f, -0x1.7ab5b2p-15f},
    {-0x1.df44ap-1f, 0x1.1c8e72p+0f, -0x1.fa6386p-3f, 0x1.3498f8p-8f, 0x1.3a9fb6p-9f,
     0x1.6f4562p-14f, -0x1.4db13cp-15f},
};

template <bool Precise, class V>
SIMT_MATH_INLINE V erfinvf(V x) {
  const V u = fnma(x, x, 1.0f);
  if constexpr (Precise) {
    const auto [lifted, undo] = magnify_tiny(x);
    return inverse_erf<Precise, erfinv_table>(lifted, u, -1.07f) * undo;
  } else {
    return inverse_erf<Precise, erfinv_table>(x, u, -1.07f);
  }
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(erfinvf, BY_TIER, FLOATS_1)
