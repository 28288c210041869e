// erfcx x = e^(x²)·erfc x. It is in pieces up to 14.875, an asymptotic series in 1/x² beyond, and
// 2e^(x²) − erfcx |x| below zero.
#pragma once

#include "core/exp.hpp"
#include "core/piecewise.hpp"

namespace simt_math::body {

// mpfr recipe: pieces(erfcx, 0, 14.9, offset=1, rows_a_binade=8, degree=6, bits=27)
inline constexpr float erfcx_table[][10] = {
    {0x1.2p+0f, 0x1.9531ep-2f, 0x1.362936p-27f, -0x1.e78b36p-3f, 0x1.21756ep-28f, 0x1.05e726p-3f,
     -0x1.0133f4p-4f, 0x1.d4e6aap-6f, -0x1.9281e2p-7f, 0x1.4580cap-8f},
    {0x1.6p+0f, 0x1.5f88f6p-2f, -0x1.a18712p-27f, -0x1.797a64p-3f, 0x1.7aab3cp-29f, 0x1.701342p-4f,
     -0x1.4bcd74p-5f, 0x1.17eb76p-6f, -0x1.bf618ep-8f, 0x1.52aaa4p-9f},
    {0x1.ap+0f, 0x1.3583f6p-2f, 0x1.910c9ep-28f, -0x1.2b11e6p-3f, -0x1.2f183ep-28f, 0x1.0a15acp-4f,
     -0x1.ba0148p-6f, 0x1.5a13fcp-7f, -0x1.0209aap-8f, 0x1.6e55d2p-10f},
    {0x1.ep+0f, 0x1.13e574p-2f, 0x1.db024p-29f, -0x1.e3658p-4f, -0x1.940ceep-29f, 0x1.8a6efep-5f,
     -0x1.2ef90ap-6f, 0x1.b9955cp-8f, -0x1.33e91ap-9f, 0x1.9aab14p-11f},
    {0x1.1p+1f, 0x1.f0fd28p-3f, 0x1.fb8416p-28f, -0x1.8d6f74p-4f, 0x1.49aca6p-31f, 0x1.2adaf8p-5f,
     -0x1.aa241cp-7f, 0x1.21deb8p-8f, -0x1.7af04p-10f, 0x1.dbb32p-12f},
    {0x1.3p+1f, 0x1.c3987ep-3f, -0x1.f65e8ep-28f, -0x1.4baeacp-4f, -0x1.2afea2p-29f, 0x1.cdc88p-6f,
     -0x1.32a894p-7f, 0x1.8680bap-9f, -0x1.dfa86cp-11f, 0x1.1bec7p-12f},
    {0x1.5p+1f, 0x1.9d7738p-3f, 0x1.c3e9b6p-28f, -0x1.18737ap-4f, -0x1.fcde14p-29f, 0x1.6afd3cp-6f,
     -0x1.c28dbap-8f, 0x1.0d4094p-9f, -0x1.377772p-11f, 0x1.5c67dp-13f},
    {0x1.7p+1f, 0x1.7d0a5ep-3f, 0x1.3baae2p-28f, -0x1.dfc02p-5f, -0x1.5deacep-31f, 0x1.21c23ap-6f,
     -0x1.512f84p-8f, 0x1.7b403ap-10f, -0x1.9e1894p-12f, 0x1.b681dcp-14f},
    {0x1.ap+1f, 0x1.54a7ap-3f, 0x1.1a9768p-28f, -0x1.82a852p-5f, -0x1.c9d804p-32f, 0x1.a7eddcp-7f,
     -0x1.c24a54p-9f, 0x1.d0849ep-11f, -0x1.d4efbep-13f, 0x1.cae8f2p-15f},
    {0x1.ep+1f, 0x1.2a2af2p-3f, -0x1.8fadb4p-29f, -0x1.2aa65p-5f, -0x1.01a5fap-31f, 0x1.22f066p-7f,
     -0x1.14344ap-9f, 0x1.ffef86p-12f, -0x1.d1e7cep-14f, 0x1.9d1b58p-16f},
    {0x1.1p+2f, 0x1.08e62cp-3f, 0x1.d19136p-28f, -0x1.da3954p-6f, 0x1.8bcda6p-31f, 0x1.9ef716p-8f,
     -0x1.6372cap-10f, 0x1.2a65cap-12f, -0x1.ed642ep-15f, 0x1.8f01f4p-17f},
    {0x1.3p+2f, 0x1.dc603ap-4f, 0x1.f3bf4ep-31f, -0x1.81149cp-6f, 0x1.c84358p-33f, 0x1.317c14p-8f,
     -0x1.dc1aa4p-11f, 0x1.6cc0dp-13f, -0x1.13d1cp-15f, 0x1.995c0ep-18f},
    {0x1.5p+2f, 0x1.b096fap-4f, 0x1.9c28ep-29f, -0x1.3e981cp-6f, 0x1.87833cp-31f, 0x1.cdeae2p-9f,
     -0x1.49d468p-11f, 0x1.d03de2p-14f, -0x1.431106p-16f, 0x1.ba6a82p-19f},
    {0x1.7p+2f, 0x1.8c1404p-4f, 0x1.39aaa4p-29f, -0x1.0bc46cp-6f, -0x1.b96c0cp-31f, 0x1.653504p-9f,
     -0x1.d662d2p-12f, 0x1.31ddcp-14f, -0x1.89ec4ap-17f, 0x1.f43e92p-20f},
    {0x1.9p+2f, 0x1.6d2f82p-4f, -0x1.c8118ep-29f, -0x1.c82c14p-7f, 0x1.ae157ap-32f, 0x1.19a244p-9f,
     -0x1.57e094p-12f, 0x1.9f57bcp-15f, -0x1.f169d2p-18f, 0x1.26359ep-20f},
    {0x1.bp+2f, 0x1.52b80ep-4f, -0x1.738772p-29f, -0x1.8914e8p-7f, -0x1.cf3edcp-33f,
     0x1.c39a4ap-10f, -0x1.00e4d6p-12f, 0x1.21807ep-15f, -0x1.43d176p-18f, 0x1.664d04p-21f},
    {0x1.ep+2f, 0x1.31743p-4f, -0x1.64e566p-29f, -0x1.404456p-7f, 0x1.d0850ap-34f, 0x1.4d07bcp-10f,
     -0x1.5782d6p-13f, 0x1.5f89ap-16f, -0x1.671afap-19f, 0x1.69e4b4p-22f},
    {0x1.1p+3f, 0x1.0e078p-4f, 0x1.47d248p-30f, -0x1.f57caep-8f, 0x1.c29d46p-33f, 0x1.cea23p-11f,
     -0x1.a80e8ap-14f, 0x1.8241ep-17f, -0x1.5f5022p-20f, 0x1.3c1416p-23f},
    {0x1.3p+3f, 0x1.e3db9cp-5f, -0x1.1040d8p-31f, -0x1.93108cp-8f, -0x1.2e42b4p-33f,
     0x1.4dfd34p-11f, -0x1.134fbp-14f, 0x1.c38fdep-18f, -0x1.71e034p-21f, 0x1.2c4a38p-24f},
    {0x1.5p+3f, 0x1.b634a6p-5f, -0x1.ff34c8p-30f, -0x1.4ae8bcp-8f, 0x1.7358dcp-36f, 0x1.f1973p-12f,
     -0x1.748118p-15f, 0x1.15ad9ep-18f, -0x1.9d904ep-22f, 0x1.31b5d6p-25f},
    {0x1.7p+3f, 0x1.90658cp-5f, 0x1.3ad5f2p-31f, -0x1.14782cp-8f, 0x1.9f6fe8p-34f, 0x1.7c66d2p-12f,
     -0x1.04c148p-15f, 0x1.6433a6p-19f, -0x1.e62afp-23f, 0x1.49b838p-26f},
    {0x1.9p+3f, 0x1.709346p-5f, -0x1.8d9488p-30f, -0x1.d4cddep-9f, -0x1.e0c35p-34f, 0x1.293788p-12f,
     -0x1.77b3d6p-16f, 0x1.d976a8p-20f, -0x1.2a1c7ep-23f, 0x1.756a8p-27f},
    {0x1.bp+3f, 0x1.556d4ep-5f, -0x1.704fd2p-32f, -0x1.9276b6p-9f, -0x1.30f88p-39f, 0x1.d9243ep-13f,
     -0x1.156066p-16f, 0x1.445d28p-20f, -0x1.7b1178p-24f, 0x1.b8f87ap-28f},
    {0x1.dp+3f, 0x1.3dfeb8p-5f, -0x1.73d6e2p-30f, -0x1.5d3ddap-9f, 0x1.6318p-34f, 0x1.7eaa58p-13f,
     -0x1.a2516ap-17f, 0x1.c83e1p-21f, -0x1.f1539cp-25f, 0x1.0df916p-28f},
    {0x0p+0f, 0x1p+0f, 0x0p+0f, -0x1.20dd76p+0f, 0x1.f8d31p-25f, 0x1.fffffep-1f, -0x1.812654p-1f,
     0x1.ffbea8p-2f, -0x1.301d92p-2f, 0x1.1a33bp-3f},
    {0x1.8p-3f, 0x1.a36bbcp-1f, -0x1.0192f2p-26f, -0x1.a47284p-1f, 0x1.1aceeep-27f, 0x1.549642p-1f,
     -0x1.db7306p-2f, 0x1.28036cp-2f, -0x1.50771ap-3f, 0x1.6128d4p-4f},
    {0x1.4p-2f, 0x1.73c18ap-1f, -0x1.8a892ap-28f, -0x1.5961f4p-1f, 0x1.86bf8ap-29f, 0x1.07d2eep-1f,
     -0x1.5e9552p-2f, 0x1.a2171ep-3f, -0x1.c90ep-4f, 0x1.cef216p-5f},
    {0x1.cp-2f, 0x1.4c630ep-1f, 0x1.870faap-26f, -0x1.1ee43ep-1f, 0x1.c4f98cp-26f, 0x1.9dbe68p-2f,
     -0x1.05d8bep-2f, 0x1.2b2f88p-3f, -0x1.3aa75cp-4f, 0x1.339ef8p-5f},
    {0x1.2p-1f, 0x1.2b84fp-1f, 0x1.db853ep-27f, -0x1.e18ab8p-2f, 0x1.f4f006p-27f, 0x1.482bdap-2f,
     -0x1.8bed58p-3f, 0x1.b1a22p-4f, -0x1.b6e35ap-5f, 0x1.9e4086p-6f},
    {0x1.6p-1f, 0x1.0fce4ep-1f, 0x1.2dbac4p-26f, -0x1.97fe7cp-2f, 0x1.bfa4fep-31f, 0x1.071da8p-2f,
     -0x1.2ecd6ep-3f, 0x1.3e0e08p-4f, -0x1.35e8f6p-5f, 0x1.1a7c4ep-6f},
    {0x1.ap-1f, 0x1.f0724p-2f, -0x1.4a640ep-31f, -0x1.5cbc2cp-2f, -0x1.0cb486p-29f, 0x1.aa32b8p-3f,
     -0x1.d43ecep-4f, 0x1.d7f258p-5f, -0x1.bae744p-6f, 0x1.85fdeep-7f},
    {0x1.ep-1f, 0x1.c7f814p-2f, -0x1.f63784p-28f, -0x1.2c84bp-2f, 0x1.07a746p-27f, 0x1.5c775ep-3f,
     -0x1.6dcc96p-4f, 0x1.61fee2p-5f, -0x1.401aa4p-6f, 0x1.1060ep-7f},
};

inline constexpr float erfcx_table_end = 14.875f;

// recipe: two_parts(1 / sqrt(pi))
inline constexpr float inverse_root_pi_parts[] = {0x1.20dd76p-1f, -0x1.f7ac92p-26f};

// (x·√π·erfcx x − 1)·x², in 1/x².
// recipe: [|-0.5, 0.75, -1.875|]
inline constexpr float erfcx_asymptote[] = {-0x1p-1f, 0x1.8p-1f, -0x1.ep+0f};

template <class V>
SIMT_MATH_INLINE V erfcxf(V x) {
  const V a = abs(x);
  const auto near_value = piecewise<FloatFloat<V>, erfcx_table, 3>(at_most(a, erfcx_table_end), 1);

  const V beyond_table = max_ordered(a, erfcx_table_end);
  // Scaled, so that the reciprocal of the largest float is normal.
  const V reduced = beyond_table * 0x1p-64f;
  const auto lead = quotient(constant<inverse_root_pi_parts, V>(), {reduced, 0.0f});
  const V inverse_square = guarded_square(rcp_unchecked(min_ordered(beyond_table, 0x1p30f)));
  const V excess = inverse_square * polynomial<erfcx_asymptote>(inverse_square);
  const V far_value = select(a < plus_infinity<V>(),
                             (lead.high + fma(lead.high, excess, lead.low)) * 0x1p-64f, 0.0f);

  // Below the lower clamp the result is infinite. The upper one keeps the unused value finite.
  const V clamped = min_ordered(max_ordered(x, -9.5f), 9.0f);
  const auto bell = exp_of<FloatFloat<V>>(exact_product(clamped, clamped));
  const V mirror_scale = scale(V(-0.5f), -floor(min_ordered(bell.k, 60.0f)));
  const V negative =
      scale(rounded(bell.value + times_exactly(near_value, mirror_scale)), bell.k + 1.0f);

  return select(x < 0.0f, negative, select(a > erfcx_table_end, far_value, rounded(near_value)));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(erfcxf, ONE_BODY, FLOATS_1)
