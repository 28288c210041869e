// The tails of the Gaussian, each as one exponential: e^(L(a) − c·a²), with L smooth and in pieces.
//
// The exponent reaches 105, but never has to be held: the multiple of ln 2 leaves L's value exactly, and
// the square comes off that in an FMA, whose result is small.
#pragma once

#include "exp.hpp"
#include "short_pieces.hpp"

namespace simt_math::body {

// (e^r − 1)/r. What the slope leaves out widens the range of r.
// recipe: 1 .: fit(exp(x), 1 + x, [|2, 3|], [-0.0218; 0.029])
inline constexpr float gaussian_series[] = {0x1p+0f, 0x1.00028ep-1f, 0x1.561866p-3f};

/// The exponent L(a) − a·b, reduced. `Table` has L, with values that are multiples of 2^-16.
template <const auto& Table, class V>
SIMT_MATH_INLINE ExpReduction<V> reduce_gaussian(V a, V b, float offset) {
  const ShortPiece<Table, V> piece(a, offset);
  const V t = a - piece.centre();
  // The slope alone chooses k, so that the rest of the polynomial runs beside the reduction.
  const auto [shifted, k] =
      nearest_step<16>(fma(piece.slope(), t, fnma(a, b, piece.value())), log2_e);
  const V left = fnma(a, b, fnma(k, short_ln2, piece.value()));
  return {shifted, k, fnma(k, short_ln2_rest, fma(piece.secant(t), t, left))};
}

/// Beyond this, the normal tail times its argument rounds to zero.
inline constexpr float normal_limit = 14.5f;

// mpfr recipe: short_pieces(lambda a: log(erfcx(a / sqrt(2)) / 2), 14.5, offset=0.97, rows=16,
//   degree=6, bits=27, grid=16)
inline constexpr float normal_tail_table[][8] = {
    {0x1.35d2cep+0f, -0x1.727cp+0f, -0x1.f1662p-2f, 0x1.68d574p-4f, -0x1.14bdcap-6f, 0x1.79d52cp-9f,
     -0x1.911652p-12f, 0x1.90d344p-16f},
    {0x1.b15982p+0f, -0x1.a9afp+0f, -0x1.a53342p-2f, 0x1.13813ep-4f, -0x1.8e5df6p-7f,
     0x1.0da1b4p-9f, -0x1.388e8p-12f, 0x1.04feeap-15f},
    {0x1.17e1c4p+1f, -0x1.d9d4p+0f, -0x1.695ad2p-2f, 0x1.a96972p-5f, -0x1.1ea3b4p-7f,
     0x1.77184p-10f, -0x1.bcac8ap-13f, 0x1.b61e42p-16f},
    {0x1.51c62cp+1f, -0x1.00148p+1f, -0x1.3e401cp-2f, 0x1.5516acp-5f, -0x1.ad123cp-8f,
     0x1.0cb1dcp-10f, -0x1.3b2c5cp-13f, 0x1.40eb1ap-16f},
    {0x1.b098p+1f, -0x1.1aeep+1f, -0x1.089eb8p-2f, 0x1.ea6122p-6f, -0x1.12f16p-8f, 0x1.3c2d22p-11f,
     -0x1.6240b8p-14f, 0x1.6c8654p-17f},
    {0x1.175918p+2f, -0x1.383f8p+1f, -0x1.ad7516p-3f, 0x1.4dc63p-6f, -0x1.42a016p-9f,
     0x1.4829d2p-12f, -0x1.4e8134p-15f, 0x1.488f72p-18f},
    {0x1.5572eep+2f, -0x1.5018p+1f, -0x1.68b384p-3f, 0x1.e0a4bap-7f, -0x1.9557f4p-10f,
     0x1.6dbe96p-13f, -0x1.504058p-16f, 0x1.30454ap-19f},
    {0x1.937f0ap+2f, -0x1.6459p+1f, -0x1.363da8p-3f, 0x1.6865f6p-7f, -0x1.0c2874p-10f,
     0x1.afd37cp-14f, -0x1.661ff2p-17f, 0x1.282d7ap-20f},
    {0x1.f329a4p+2f, -0x1.7e91p+1f, -0x1.fd2ba2p-4f, 0x1.ebc8eep-8f, -0x1.33e3eap-11f,
     0x1.a5eb0ep-15f, -0x1.2f9b48p-18f, 0x1.bf3024p-22f},
    {0x1.37f67p+3f, -0x1.9a698p+1f, -0x1.9bbe52p-4f, 0x1.44bd4cp-8f, -0x1.4f15bcp-12f,
     0x1.7dc322p-16f, -0x1.cb45ccp-20f, 0x1.1ea5ap-23f},
    {0x1.73a4a4p+3f, -0x1.b07p+1f, -0x1.5ba306p-4f, 0x1.d18192p-9f, -0x1.99e332p-13f,
     0x1.9093aap-17f, -0x1.9e813p-21f, 0x1.b19c18p-25f},
    {0x1.b21512p+3f, -0x1.c412p+1f, -0x1.2ac17ep-4f, 0x1.590998p-9f, -0x1.06f1cap-13f,
     0x1.be4c4ap-18f, -0x1.91c4ap-22f, 0x1.74a266p-26f},
    {0x1.ec23ecp-4f, -0x1.92aap-1f, -0x1.82f38cp-1f, 0x1.5a205ap-3f, -0x1.16d8d4p-5f,
     0x1.380d7cp-8f, -0x1.a01304p-14f, -0x1.6263bep-13f},
    {0x1.71f1c2p-2f, -0x1.eb2cp-1f, -0x1.5c2054p-1f, 0x1.2b0e68p-3f, -0x1.e41764p-6f, 0x1.27f89p-8f,
     -0x1.2dd3ep-12f, -0x1.89d072p-14f},
    {0x1.34bdecp-1f, -0x1.1d95p+0f, -0x1.3a80fep-1f, 0x1.0252cep-3f, -0x1.9fac58p-6f,
     0x1.0cd82ap-8f, -0x1.90d3e8p-12f, -0x1.43f30cp-15f},
    {0x1.b26048p-1f, -0x1.4251p+0f, -0x1.1d094p-1f, 0x1.bdfb02p-4f, -0x1.619e6cp-6f, 0x1.d92124p-9f,
     -0x1.aec172p-12f, -0x1.5d10a2p-19f},
};

/// The share of a standard normal above a, for a within [0, normal_limit].
template <class V>
SIMT_MATH_INLINE ExpReduction<V> reduce_normal_tail(V a) {
  return reduce_gaussian<normal_tail_table>(a, a * 0.5f, 0.97f);
}

}  // namespace simt_math::body
