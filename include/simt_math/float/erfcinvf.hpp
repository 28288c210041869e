// The inverse of erfc: erfinv(1 − x), without the rounding of 1 − x (core/inverse_erf.hpp).
#pragma once

#include "core/inverse_erf.hpp"

namespace simt_math::body {

// mpfr recipe: short_pieces(erfinv_over_p, -103, offset=-1, rows=32, degree=5, bits=25.5)
inline constexpr float erfcinv_table[][7] = {
    {-0x1.3feffap+0f, 0x1.30831cp+0f, -0x1.ff0382p-3f, 0x1.496ddap-9f, 0x1.276cf6p-9f,
     0x1.2c39f4p-13f, -0x1.053628p-15f},
    {-0x1.bff02p+0f, 0x1.508abap+0f, -0x1.006e96p-2f, -0x1.4415cap-11f, 0x1.f297c4p-10f,
     0x1.a62bbap-13f, -0x1.000dd4p-16f},
    {-0x1.1ff892p+1f, 0x1.707ff2p+0f, -0x1.fce402p-3f, -0x1.9d72eep-9f, 0x1.822d64p-10f,
     0x1.ceda56p-13f, -0x1.a253ap-21f},
    {-0x1.5ffb22p+1f, 0x1.90109ap+0f, -0x1.f46436p-3f, -0x1.4a01d6p-8f, 0x1.104a6ep-10f,
     0x1.b60996p-13f, 0x1.3cea96p-17f},
    {-0x1.bffacep+1f, 0x1.be27a8p+0f, -0x1.e204b4p-3f, -0x1.b831b4p-8f, 0x1.f8c63cp-12f,
     0x1.4c4c76p-13f, 0x1.075bf8p-16f},
    {-0x1.1ff434p+2f, 0x1.f891b8p+0f, -0x1.c4b3bep-3f, -0x1.e2d6ecp-8f, 0x1.f001f4p-19f,
     0x1.5b9d1ep-14f, 0x1.bf1824p-17f},
    {-0x1.5ff52ap+2f, 0x1.17a54p+1f, -0x1.a70d4ap-3f, -0x1.cae68ep-8f, -0x1.bd2674p-13f,
     0x1.fefda8p-16f, 0x1.010304p-17f},
    {-0x1.9ffcfcp+2f, 0x1.313b6p+1f, -0x1.8bd77cp-3f, -0x1.997b94p-8f, -0x1.1dc07cp-12f,
     0x1.eabb28p-19f, 0x1.c7c84p-19f},
    {-0x1.fff4d2p+2f, 0x1.54a614p+1f, -0x1.6931ap-3f, -0x1.4b597p-8f, -0x1.018536p-12f,
     -0x1.23f4bap-17f, 0x1.11b422p-21f},
    {-0x1.3ffc84p+3f, 0x1.7f7264p+1f, -0x1.4530f8p-3f, -0x1.f312bap-9f, -0x1.67bbfap-13f,
     -0x1.191adp-17f, -0x1.3805cep-22f},
    {-0x1.7ff926p+3f, 0x1.a64c5ep+1f, -0x1.29b842p-3f, -0x1.8367c4p-9f, -0x1.e872fep-14f,
     -0x1.6f730ep-18f, -0x1.11832p-22f},
    {-0x1.c00144p+3f, 0x1.ca2048p+1f, -0x1.140a18p-3f, -0x1.3695eap-9f, -0x1.55e3cep-14f,
     -0x1.ce0984p-19f, -0x1.4ee62ep-23f},
    {-0x1.0ffefap+4f, 0x1.fb65d4p+1f, -0x1.f5915p-4f, -0x1.d45794p-10f, -0x1.adebeep-15f,
     -0x1.ec2e52p-20f, -0x1.35aceep-24f},
    {-0x1.500936p+4f, 0x1.1b6b4ep+2f, -0x1.c37acap-4f, -0x1.573d68p-10f, -0x1.014dfcp-15f,
     -0x1.e11a54p-21f, -0x1.f2ae7ep-26f},
    {-0x1.9000eep+4f, 0x1.36653ep+2f, -0x1.9dd134p-4f, -0x1.09342ap-10f, -0x1.4fd992p-16f,
     -0x1.09152ep-21f, -0x1.d0e3fep-27f},
    {-0x1.d00682p+4f, 0x1.4f4e56p+2f, -0x1.8023bep-4f, -0x1.a957fep-11f, -0x1.d20696p-17f,
     -0x1.3e2ce2p-22f, -0x1.e37158p-28f},
    {-0x1.17faecp+5f, 0x1.719924p+2f, -0x1.5d8a32p-4f, -0x1.41537p-11f, -0x1.24c75ep-17f,
     -0x1.4e907ap-23f, -0x1.a773bcp-29f},
    {-0x1.57fff4p+5f, 0x1.9b0b16p+2f, -0x1.3b24d2p-4f, -0x1.d82c3ap-12f, -0x1.5f239p-18f,
     -0x1.46dc06p-24f, -0x1.521beep-30f},
    {-0x1.97fd82p+5f, 0x1.c0bd86p+2f, -0x1.213454p-4f, -0x1.6d8c9p-12f, -0x1.cb2bfep-19f,
     -0x1.689e44p-25f, -0x1.3b45bap-31f},
    {-0x1.d7ffa2p+5f, 0x1.e391ccp+2f, -0x1.0cbca4p-4f, -0x1.25ad2ep-12f, -0x1.3f30ecp-19f,
     -0x1.b1943ep-26f, -0x1.4839aep-32f},
    {-0x1.1c07aap+6f, 0x1.09d1dep+3f, -0x1.e9968ap-5f, -0x1.bc8ccap-13f, -0x1.91d2c2p-20f,
     -0x1.c8972ap-27f, -0x1.1ffeeap-33f},
    {-0x1.5c000ap+6f, 0x1.26d78ap+3f, -0x1.b9fa0cp-5f, -0x1.477992p-13f, -0x1.e376a4p-21f,
     -0x1.bf999p-28f, -0x1.cd273ap-35f},
    {-0x1.8bff66p+6f, 0x1.3ae28ap+3f, -0x1.9e22fep-5f, -0x1.0d97fcp-13f, -0x1.5dd7f6p-21f,
     -0x1.1b7dc6p-28f, -0x1.00b152p-35f},
    {-0x1.8bff66p+6f, 0x1.3ae28ap+3f, -0x1.9e22fep-5f, -0x1.0d97fcp-13f, -0x1.5dd7f6p-21f,
     -0x1.1b7dc6p-28f, -0x1.00b152p-35f},
    {-0x1.8bff66p+6f, 0x1.3ae28ap+3f, -0x1.9e22fep-5f, -0x1.0d97fcp-13f, -0x1.5dd7f6p-21f,
     -0x1.1b7dc6p-28f, -0x1.00b152p-35f},
    {-0x1.8bff66p+6f, 0x1.3ae28ap+3f, -0x1.9e22fep-5f, -0x1.0d97fcp-13f, -0x1.5dd7f6p-21f,
     -0x1.1b7dc6p-28f, -0x1.00b152p-35f},
    {-0x1.8bff66p+6f, 0x1.3ae28ap+3f, -0x1.9e22fep-5f, -0x1.0d97fcp-13f, -0x1.5dd7f6p-21f,
     -0x1.1b7dc6p-28f, -0x1.00b152p-35f},
    {-0x1.8bff66p+6f, 0x1.3ae28ap+3f, -0x1.9e22fep-5f, -0x1.0d97fcp-13f, -0x1.5dd7f6p-21f,
     -0x1.1b7dc6p-28f, -0x1.00b152p-35f},
    {-0x1.ff7faep-4f, 0x1.d4ac22p-1f, -0x1.e0d886p-3f, 0x1.5d6bacp-7f, 0x1.397cdep-9f,
     -0x1.9d3382p-14f, -0x1.90b8d6p-15f},
    {-0x1.7fcfcp-2f, 0x1.f30a24p-1f, -0x1.ead578p-3f, 0x1.21b11ep-7f, 0x1.4275a8p-9f,
     -0x1.41a3c6p-15f, -0x1.9372fap-15f},
    {-0x1.3fdbe8p-1f, 0x1.08fbf8p+0f, -0x1.f2efb8p-3f, 0x1.ca0d7p-8f, 0x1.4396acp-9f,
     0x1.591e7ap-16f, -0x1.802f7ep-15f},
    {-0x1.bfe00ap-1f, 0x1.18ae14p+0f, -0x1.f9268cp-3f, 0x1.51a84ep-8f, 0x1.3d3e4p-9f,
     0x1.3b3fbap-14f, -0x1.59a0b4p-15f},
};

template <bool Precise, class V>
SIMT_MATH_INLINE V erfcinvf(V x) {
  return inverse_erfc<Precise, erfcinv_table>(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(erfcinvf, BY_TIER, FLOATS_1)
