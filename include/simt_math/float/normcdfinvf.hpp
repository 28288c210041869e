// The quantile of the standard normal: −√2·erfcinv 2x (core/inverse_erf.hpp).
#pragma once

#include "core/inverse_erf.hpp"

namespace simt_math::body {

// mpfr recipe: short_pieces(lambda v: sqrt(2) * erfinv_over_p(v), -103, offset=-1, rows=32,
//   degree=5, bits=25.5)
inline constexpr float normcdfinv_table[][7] = {
    {-0x1.3ff1cap+0f, 0x1.aea5dp+0f, -0x1.69576ap-2f, 0x1.d1d932p-9f, 0x1.a1cacp-9f,
     0x1.a898d6p-13f, -0x1.716842p-15f},
    {-0x1.bff9bcp+0f, 0x1.dbf496p+0f, -0x1.6aa638p-2f, -0x1.caf224p-11f, 0x1.608958p-9f,
     0x1.2a8954p-12f, -0x1.6a18cp-16f},
    {-0x1.1ff3a2p+1f, 0x1.048fdap+1f, -0x1.67d766p-2f, -0x1.244a74p-8f, 0x1.1117ep-9f,
     0x1.47491ap-12f, -0x1.280aeap-20f},
    {-0x1.5ff236p+1f, 0x1.1ae064p+1f, -0x1.61d58ap-2f, -0x1.d29f3ap-8f, 0x1.81296p-10f,
     0x1.35c222p-12f, 0x1.c0277ap-17f},
    {-0x1.bff2p+1f, 0x1.3b77bcp+1f, -0x1.54d7fcp-2f, -0x1.373f0ep-7f, 0x1.650e4p-11f,
     0x1.d600fcp-13f, 0x1.747198p-16f},
    {-0x1.1ffe72p+2f, 0x1.64cf3p+1f, -0x1.40186cp-2f, -0x1.556b5ep-7f, 0x1.4b1564p-18f,
     0x1.eb5a5ep-14f, 0x1.3c2158p-16f},
    {-0x1.5ffa14p+2f, 0x1.8b7d5cp+1f, -0x1.2b2304p-2f, -0x1.447b9ep-7f, -0x1.3ad2a2p-12f,
     0x1.693058p-15f, 0x1.6b74fep-17f},
    {-0x1.9ffc04p+2f, 0x1.afa93cp+1f, -0x1.17e748p-2f, -0x1.218cdep-7f, -0x1.941ceap-12f,
     0x1.5b1834p-18f, 0x1.424a2ap-18f},
    {-0x1.fffa74p+2f, 0x1.e1c2d4p+1f, -0x1.fecb9p-3f, -0x1.d49346p-8f, -0x1.6c2bc2p-12f,
     -0x1.9cedfep-17f, 0x1.830864p-21f},
    {-0x1.3ff70cp+3f, 0x1.0f20d6p+2f, -0x1.cbe798p-3f, -0x1.60ee0ap-8f, -0x1.fcceb8p-13f,
     -0x1.8d9692p-17f, -0x1.b94178p-22f},
    {-0x1.7ff924p+3f, 0x1.2a9c28p+2f, -0x1.a50a1p-3f, -0x1.11efdep-8f, -0x1.5962c4p-13f,
     -0x1.03d378p-17f, -0x1.82cep-22f},
    {-0x1.c009cep+3f, 0x1.43f4fp+2f, -0x1.865d48p-3f, -0x1.b72fe8p-9f, -0x1.e36b92p-14f,
     -0x1.46a1eap-18f, -0x1.d998e4p-23f},
    {-0x1.100382p+4f, 0x1.66cbf2p+2f, -0x1.62a682p-3f, -0x1.4b22e8p-9f, -0x1.2ff3d4p-14f,
     -0x1.5bf2e2p-19f, -0x1.b5ed64p-24f},
    {-0x1.4ffc2ep+4f, 0x1.90c892p+2f, -0x1.3f44b8p-3f, -0x1.e585e4p-10f, -0x1.6c04d2p-15f,
     -0x1.545dcap-20f, -0x1.60a8eep-25f},
    {-0x1.8ffefcp+4f, 0x1.b6f60ep+2f, -0x1.249dap-3f, -0x1.7710bap-10f, -0x1.dafc56p-16f,
     -0x1.76e874p-21f, -0x1.48bb5cp-26f},
    {-0x1.d0007ap+4f, 0x1.da2e8ap+2f, -0x1.0fa278p-3f, -0x1.2cc942p-10f, -0x1.499244p-16f,
     -0x1.c20be8p-22f, -0x1.55dbcp-27f},
    {-0x1.17ff7p+5f, 0x1.055a9ap+3f, -0x1.ee4eeep-4f, -0x1.c66174p-11f, -0x1.9dfc98p-17f,
     -0x1.d90ad4p-23f, -0x1.2b6972p-28f},
    {-0x1.580214p+5f, 0x1.22a7b6p+3f, -0x1.bdacdep-4f, -0x1.4ddd5p-11f, -0x1.f08e36p-18f,
     -0x1.ce35d8p-24f, -0x1.de266p-30f},
    {-0x1.97f6dep+5f, 0x1.3d4c06p+3f, -0x1.990288p-4f, -0x1.0281c4p-11f, -0x1.44bc34p-18f,
     -0x1.fe1aa8p-25f, -0x1.bde234p-31f},
    {-0x1.d80006p+5f, 0x1.55ef94p+3f, -0x1.7c0cfcp-4f, -0x1.9f51bap-12f, -0x1.c36696p-19f,
     -0x1.32955p-25f, -0x1.d02df8p-32f},
    {-0x1.1bfffp+6f, 0x1.77e7d2p+3f, -0x1.5a35a6p-4f, -0x1.3a65p-12f, -0x1.1c353cp-19f,
     -0x1.42fa7p-26f, -0x1.9751e4p-33f},
    {-0x1.5bff1ep+6f, 0x1.a0f7ap+3f, -0x1.3886cp-4f, -0x1.cf206cp-13f, -0x1.55de82p-20f,
     -0x1.3c832ap-27f, -0x1.46164cp-34f},
    {-0x1.8bffdcp+6f, 0x1.bd50c8p+3f, -0x1.24d694p-4f, -0x1.7d42acp-13f, -0x1.eebf78p-21f,
     -0x1.90e92ep-28f, -0x1.6b045ap-35f},
    {-0x1.8bffdcp+6f, 0x1.bd50c8p+3f, -0x1.24d694p-4f, -0x1.7d42acp-13f, -0x1.eebf78p-21f,
     -0x1.90e92ep-28f, -0x1.6b045ap-35f},
    {-0x1.8bffdcp+6f, 0x1.bd50c8p+3f, -0x1.24d694p-4f, -0x1.7d42acp-13f, -0x1.eebf78p-21f,
     -0x1.90e92ep-28f, -0x1.6b045ap-35f},
    {-0x1.8bffdcp+6f, 0x1.bd50c8p+3f, -0x1.24d694p-4f, -0x1.7d42acp-13f, -0x1.eebf78p-21f,
     -0x1.90e92ep-28f, -0x1.6b045ap-35f},
    {-0x1.8bffdcp+6f, 0x1.bd50c8p+3f, -0x1.24d694p-4f, -0x1.7d42acp-13f, -0x1.eebf78p-21f,
     -0x1.90e92ep-28f, -0x1.6b045ap-35f},
    {-0x1.8bffdcp+6f, 0x1.bd50c8p+3f, -0x1.24d694p-4f, -0x1.7d42acp-13f, -0x1.eebf78p-21f,
     -0x1.90e92ep-28f, -0x1.6b045ap-35f},
    {-0x1.ff9282p-4f, 0x1.4b6728p+0f, -0x1.540288p-2f, 0x1.ee263cp-7f, 0x1.bb5706p-9f,
     -0x1.242a26p-13f, -0x1.1b5a76p-14f},
    {-0x1.7f9b1ep-2f, 0x1.60db5cp+0f, -0x1.5b111ap-2f, 0x1.99c13ep-7f, 0x1.c80562p-9f,
     -0x1.c770a8p-15f, -0x1.1d484cp-14f},
    {-0x1.3ffa1cp-1f, 0x1.76c3cp+0f, -0x1.60ce54p-2f, 0x1.43d01cp-7f, 0x1.c99eacp-9f,
     0x1.e952f2p-16f, -0x1.0fa83p-14f},
    {-0x1.bfe032p-1f, 0x1.8cf10ap+0f, -0x1.653206p-2f, 0x1.dd84dap-8f, 0x1.c0a646p-9f,
     0x1.bdd4aep-14f, -0x1.e8ca98p-15f},
};

template <bool Precise, class V>
SIMT_MATH_INLINE V normcdfinvf(V x) {
  return 0.0f - inverse_erfc<Precise, normcdfinv_table>(x + x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(normcdfinvf, BY_TIER, FLOATS_1)
