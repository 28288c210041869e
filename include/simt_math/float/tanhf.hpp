// tanh x, in pieces (core/short_pieces.hpp). Where tables are dear, the fast tier has a series near
// zero and 1 − 2/(e^2x + 1) beyond.
#pragma once

#include "core/short_pieces.hpp"
#include "exp2f.hpp"

namespace simt_math::body {

/// From here on the result rounds to 1.
inline constexpr float tanh_limit = 9.125f;

// mpfr recipe: short_pieces(tanh, 9.125, offset=0.61, rows=16, degree=6, bits=26, odd=True,
//   lead=True)
inline constexpr float tanh_table[][9] = {
    {0x1.86557cp-1f, 0x1.48f202p-1f, 0x1p-1f, 0x1.654bdap-4f, -0x1.82556p-2f, 0x1.7e1568p-5f,
     0x1.885e86p-4f, -0x1.03606ep-4f, 0x1.e5912ep-12f},
    {0x1.11395ep+0f, 0x1.93adbcp-1f, 0x1p-1f, -0x1.f231dp-4f, -0x1.317aecp-2f, 0x1.becdc6p-4f,
     0x1.b84dc8p-7f, -0x1.3bf3d4p-5f, 0x1.391ba6p-6f},
    {0x1.5f4b86p+0f, 0x1.c226e8p-1f, 0x1p-2f, -0x1.78ccdap-6f, -0x1.98bdd2p-3f, 0x1.98ce62p-4f,
     -0x1.5bb292p-6f, -0x1.3ee4d2p-7f, 0x1.6a7a7cp-7f},
    {0x1.ad586p+0f, 0x1.dd6f14p-1f, 0x1p-3f, 0x1.6637dp-8f, -0x1.f24fap-4f, 0x1.1e8aecp-4f,
     -0x1.945e2ap-6f, 0x1.48bf54p-9f, 0x1.9ae0ap-9f},
    {0x1.1142cp+1f, 0x1.f1e03ap-1f, 0x1p-4f, -0x1.090cc4p-7f, -0x1.b170fcp-5f, 0x1.10ead4p-5f,
     -0x1.e3a0a6p-7f, 0x1.213efep-8f, -0x1.21844cp-11f},
    {0x1.5f48dcp+1f, 0x1.fbc918p-1f, 0x1p-6f, 0x1.93ba4cp-11f, -0x1.0a67c6p-6f, 0x1.5d549ep-7f,
     -0x1.51bcc2p-8f, 0x1.fb992ap-10f, -0x1.20014p-11f},
    {0x1.accbeap+1f, 0x1.febdb4p-1f, 0x1p-8f, 0x1.079a54p-10f, -0x1.411be4p-8f, 0x1.aa0148p-9f,
     -0x1.a5dc44p-10f, 0x1.4ea2a2p-11f, -0x1.a7367p-13f},
    {0x1.fb812ap+1f, 0x1.ffa1b2p-1f, 0x1p-9f, -0x1.0dd56cp-11f, -0x1.78cfdp-10f, 0x1.f5a5d4p-11f,
     -0x1.f439d8p-12f, 0x1.9304cp-13f, -0x1.08a2fep-14f},
    {0x1.3fb6a6p+2f, 0x1.fff3fep-1f, 0x1p-12f, -0x1.ff0df8p-15f, -0x1.804916p-13f, 0x1.ffc956p-14f,
     -0x1.fa633ap-15f, 0x1.a79752p-16f, -0x1.598f9cp-17f},
    {0x1.8b7bccp+2f, 0x1.fffeep-1f, 0x1p-16f, 0x1.000762p-19f, -0x1.200ba4p-16f, 0x1.7f8692p-17f,
     -0x1.7ce5f4p-18f, 0x1.4168d4p-19f, -0x1.e88ebep-21f},
    {0x1.d1cb7ep+2f, 0x1.ffffep-1f, 0x1p-19f, 0x1.27d8d8p-35f, -0x1.fff62ap-20f, 0x1.54de68p-20f,
     -0x1.5641bap-21f, 0x1.1ef07p-22f, -0x1.60a52cp-24f},
    {0x1.154244p+3f, 0x1.fffffep-1f, 0x1p-23f, 0x1.717bccp-41f, -0x1.000f5cp-23f, 0x1.553988p-24f,
     -0x1.514b1cp-25f, 0x1.177cd8p-26f, -0x1.dec36p-28f},
    {0x0p+0f, 0x0p+0f, 0x1p+0f, 0x1.57804ep-32f, -0x1.3d30bep-23f, -0x1.55525cp-2f,
     -0x1.4e3582p-12f, 0x1.1963b2p-3f, -0x1.898766p-6f},
    {0x1.d42c64p-3f, 0x1.cc2f6p-3f, 0x1p+0f, -0x1.9d9d24p-5f, -0x1.b4f348p-3f, -0x1.1301fap-2f,
     0x1.0d3cc8p-3f, 0x1.4b64fep-4f, -0x1.1076d2p-4f},
    {0x1.863eecp-2f, 0x1.7463c6p-2f, 0x1p+0f, -0x1.0ed91p-3f, -0x1.432426p-2f, -0x1.655b38p-3f,
     0x1.59621ep-3f, 0x1.0a0eb2p-6f, -0x1.1a3092p-4f},
    {0x1.11392p-1f, 0x1.f3dfa4p-2f, 0x1p+0f, -0x1.e808cep-3f, -0x1.7cc134p-2f, -0x1.288182p-4f,
     0x1.4634e6p-3f, -0x1.2a79ccp-5f, -0x1.63a474p-5f},
};

// mpfr recipe: short_pieces(tanh, 9.125, offset=0.61, rows=16, degree=5, bits=22.5, odd=True)
inline constexpr float fast_tanh_table[][7] = {
    {0x1.86557cp-1f, 0x1.48f202p-1f, 0x1.2ca97cp-1f, -0x1.825566p-2f, 0x1.7e1b3cp-5f, 0x1.886dp-4f,
     -0x1.03ddbep-4f},
    {0x1.11395ep+0f, 0x1.93adbcp-1f, 0x1.83738cp-2f, -0x1.317bc4p-2f, 0x1.becd9p-4f, 0x1.ca8378p-7f,
     -0x1.3bde8p-5f},
    {0x1.5f4b86p+0f, 0x1.c226e8p-1f, 0x1.d0e664p-3f, -0x1.98becep-3f, 0x1.98cd9ap-4f,
     -0x1.566de8p-6f, -0x1.3dcc3ap-7f},
    {0x1.ad586p+0f, 0x1.dd6f14p-1f, 0x1.0b31bep-3f, -0x1.f2502ep-4f, 0x1.1e8a8p-4f, -0x1.92e024p-6f,
     0x1.4b1898p-9f},
    {0x1.1142cp+1f, 0x1.f1e03ap-1f, 0x1.bdbcd4p-5f, -0x1.b16dd6p-5f, 0x1.10e972p-5f, -0x1.e5bc8p-7f,
     0x1.21b674p-8f},
    {0x1.5f48dcp+1f, 0x1.fbc918p-1f, 0x1.0c9dcep-6f, -0x1.0a618ap-6f, 0x1.5d573ap-7f,
     -0x1.55ec5p-8f, 0x1.faa44ep-10f},
    {0x1.accbeap+1f, 0x1.febdb4p-1f, 0x1.41e684p-8f, -0x1.4112cap-8f, 0x1.aa109ep-9f,
     -0x1.abfdd2p-10f, 0x1.4b6966p-11f},
    {0x1.fb812ap+1f, 0x1.ffa1b2p-1f, 0x1.791542p-10f, -0x1.78c46p-10f, 0x1.f5aad8p-11f,
     -0x1.fbeaaep-12f, 0x1.922e0cp-13f},
    {0x1.3fb6a6p+2f, 0x1.fff3fep-1f, 0x1.805264p-13f, -0x1.7fb142p-13f, 0x1.f9d352p-14f,
     -0x1.0c021ep-14f, 0x1.0378f8p-15f},
    {0x1.8b7bccp+2f, 0x1.fffeep-1f, 0x1.200bep-16f, -0x1.1f7efap-16f, 0x1.7c9052p-17f,
     -0x1.95ea06p-18f, 0x1.6ec43ep-19f},
    {0x1.d1cb7ep+2f, 0x1.ffffep-1f, 0x1.fff5dep-20f, -0x1.ff153ep-20f, 0x1.5658dep-20f,
     -0x1.69c478p-21f, 0x1.0a2e08p-22f},
    {0x1.154244p+3f, 0x1.fffffep-1f, 0x1.00100cp-23f, -0x1.ff902p-24f, 0x1.50b34p-24f,
     -0x1.619754p-25f, 0x1.665e2p-26f},
    {0x0p+0f, 0x0p+0f, 0x1p+0f, 0x1.1a2b14p-20f, -0x1.556334p-2f, 0x1.cc9e88p-11f, 0x1.06cd92p-3f},
    {0x1.d42c64p-3f, 0x1.cc2f6p-3f, 0x1.e6262ep-1f, -0x1.b4f2eap-3f, -0x1.130206p-2f,
     0x1.0c3f4ap-3f, 0x1.4b832ap-4f},
    {0x1.863eecp-2f, 0x1.7463c6p-2f, 0x1.bc49bcp-1f, -0x1.4323f6p-2f, -0x1.655b28p-3f,
     0x1.585b96p-3f, 0x1.09b76ep-6f},
    {0x1.11392p-1f, 0x1.f3dfa4p-2f, 0x1.85fdccp-1f, -0x1.7cc114p-2f, -0x1.288148p-4f,
     0x1.458f7ap-3f, -0x1.2ac446p-5f},
};

// (tanh a − a)/a³, in a².
// recipe: fit(tanh(x), x, [|3, 5, 7, 9, 11|], [2^-20; 0.75])
inline constexpr float tanh_series[] = {-0x1.5554a4p-2f, 0x1.10ed68p-3f, -0x1.b5608ep-5f,
                                        0x1.4234d4p-6f, -0x1.389e62p-8f};

namespace precise {

template <class V>
SIMT_MATH_INLINE V tanhf(V x) {
  const V a = at_most(abs(x), tanh_limit);
  const ShortPiece<tanh_table, V> piece(a, 0.61f);
  return copysign(piece.precisely_at(a - piece.centre()), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V tanhf(V x) {
  if constexpr (V::Backend::cheap_lookup) {
    const V a = at_most(abs(x), tanh_limit);
    const ShortPiece<fast_tanh_table, V> piece(a, 0.61f);
    return copysign(piece.at(a - piece.centre()), x);
  } else {
    const V a = abs(x);
    const V square = guarded_square(a);
    const V near_value = fma(square * polynomial<tanh_series>(square), a, a);
    const V far_value = fnma(fast_rcp(fast::exp2f(a * (2 * log2_e)) + 1.0f), 2.0f, 1.0f);
    return copysign(select(a < 0.75f, near_value, far_value), x);
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(tanhf, TWO_BODIES, FLOATS_1)
