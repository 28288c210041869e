// The modified Bessel function I0: e^|x| times a factor in pieces (core/piecewise.hpp). Below 3.5 the
// pieces hold I0 itself: it is so flat there that the roundings of a rising and a falling factor would
// break monotonicity.
#pragma once

#include "core/exp.hpp"
#include "core/piecewise.hpp"

namespace simt_math::body {

// mpfr recipe: pieces(lambda a: bessel_i(0, a) * exp(-a if a > 3.5 else 0), 0, 92,
//   offset=0.5, rows_a_binade=4, degree=7, bits=27)
inline constexpr float bessel_i0_table[][11] = {
    {0x1.cp+0f, 0x1.ecdd54p+0f, -0x1.853f94p-25f, 0x1.416ae8p+0f, 0x1.3f20b6p-29f, 0x1.353286p-1f,
     0x1.4cea3p-3f, 0x1.4b54acp-5f, 0x1.c3b762p-8f, 0x1.31378ap-10f, 0x1.30bd98p-13f},
    {0x1.2p+1f, 0x1.5d10e6p+1f, 0x1.cf03f8p-24f, 0x1.008202p+1f, -0x1.1e3d36p-24f, 0x1.d62006p-1f,
     0x1.0e4592p-2f, 0x1.011032p-4f, 0x1.71da7ap-7f, 0x1.de68a4p-10f, 0x1.f5988p-13f},
    {0x1.6p+1f, 0x1.ff7a14p+1f, 0x1.513e54p-24f, 0x1.93e47ap+1f, 0x1.76d5ep-24f, 0x1.6c9b5cp+0f,
     0x1.b0f436p-2f, 0x1.957b58p-4f, 0x1.2acc6ep-6f, 0x1.7c8f1ap-9f, 0x1.975abap-12f},
    {0x1.ap+1f, 0x1.7f5148p+2f, -0x1.106082p-26f, 0x1.3cf684p+2f, 0x1.8d03cap-25f, 0x1.1dca5ap+1f,
     0x1.59618ap-1f, 0x1.424ff4p-3f, 0x1.e0b02ap-6f, 0x1.30bfdp-8f, 0x1.4954f4p-11f},
    {0x1p+2f, 0x1.a7f0ap-3f, -0x1.c4482ap-29f, -0x1.ceddap-6f, -0x1.21883p-36f, 0x1.8322d8p-8f,
     -0x1.6cb8d6p-10f, 0x1.65b552p-12f, -0x1.5bf8d2p-14f, 0x1.4b2306p-16f, -0x1.21b2dp-18f},
    {0x1.4p+2f, 0x1.77e43ep-3f, 0x1.ba369ap-28f, -0x1.409c6ep-6f, 0x1.5b9bdp-34f, 0x1.9fabdp-9f,
     -0x1.303136p-11f, 0x1.d94e04p-14f, -0x1.7adef4p-16f, 0x1.344beep-18f, -0x1.e165dep-21f},
    {0x1.8p+2f, 0x1.55507ep-3f, -0x1.2d39e8p-32f, -0x1.de9bc8p-7f, -0x1.c8c324p-32f,
     0x1.fb40e4p-10f, -0x1.2dd51cp-12f, 0x1.7dea72p-15f, -0x1.f6b72p-18f, 0x1.56bfc2p-20f,
     -0x1.cfe9b2p-23f},
    {0x1.cp+2f, 0x1.3adadap-3f, 0x1.987e4p-28f, -0x1.77251p-7f, 0x1.ea953p-36f, 0x1.50da7p-10f,
     -0x1.5240d6p-13f, 0x1.67af88p-16f, -0x1.8d76aap-19f, 0x1.c818f6p-22f, -0x1.085622p-24f},
    {0x1.1p+3f, 0x1.1cadp-3f, -0x1.bfdcdp-29f, -0x1.14f89cp-7f, 0x1.482214p-33f, 0x1.9555a6p-11f,
     -0x1.4aae86p-14f, 0x1.1c7778p-17f, -0x1.fa5744p-21f, 0x1.d9bda4p-24f, -0x1.ba111p-27f},
    {0x1.5p+3f, 0x1.fea5ap-4f, -0x1.b7afa2p-30f, -0x1.8f606ep-8f, -0x1.741f94p-34f, 0x1.d548c6p-12f,
     -0x1.32eb88p-15f, 0x1.a66f08p-19f, -0x1.2bd34ap-22f, 0x1.b9939ap-26f, -0x1.45e29ep-29f},
    {0x1.9p+3f, 0x1.d308a8p-4f, 0x1.4227bap-29f, -0x1.316e3p-8f, -0x1.0998b6p-33f, 0x1.2bef9cp-12f,
     -0x1.47a7a2p-16f, 0x1.78528ap-20f, -0x1.bd4182p-24f, 0x1.0f94bap-27f, -0x1.4ce14ep-31f},
    {0x1.dp+3f, 0x1.b0fb4cp-4f, 0x1.13322cp-29f, -0x1.e6a682p-9f, 0x1.39f2dp-34f, 0x1.9a89b6p-13f,
     -0x1.8120aap-17f, 0x1.7bb12ap-21f, -0x1.816b74p-25f, 0x1.91fc9p-29f, -0x1.a611d2p-33f},
    {0x1.18p+4f, 0x1.8980a6p-4f, 0x1.aaac6p-31f, -0x1.6d3caap-9f, 0x1.847b34p-36f, 0x1.fcc108p-14f,
     -0x1.89e95p-18f, 0x1.40630ap-22f, -0x1.0c39dep-26f, 0x1.d367d8p-31f, -0x1.94743cp-35f},
    {0x1.58p+4f, 0x1.628474p-4f, -0x1.863492p-31f, -0x1.0b0c82p-9f, 0x1.efd392p-35f,
     0x1.2dd62cp-14f, -0x1.7b3034p-19f, 0x1.f454e8p-24f, -0x1.53a9b4p-28f, 0x1.dc5f4ep-33f,
     -0x1.4e04fcp-37f},
    {0x1.98p+4f, 0x1.453764p-4f, -0x1.b6e7fp-29f, -0x1.9c487ep-10f, 0x1.356adcp-35f,
     0x1.881482p-15f, -0x1.9e6428p-20f, 0x1.cbf802p-25f, -0x1.06a532p-29f, 0x1.348a66p-34f,
     -0x1.6bcd3ap-39f},
    {0x1.d8p+4f, 0x1.2e28p-4f, 0x1.abbadcp-30f, -0x1.4aa3dp-10f, -0x1.e2632ap-36f, 0x1.0f666p-15f,
     -0x1.ef229cp-21f, 0x1.da5072p-26f, -0x1.d370e2p-31f, 0x1.d8a9a4p-36f, -0x1.e0d86p-41f},
    {0x1.1cp+5f, 0x1.133cbep-4f, -0x1.c5f63cp-31f, -0x1.f3ccc2p-11f, 0x1.1f42bep-36f,
     0x1.546126p-16f, -0x1.019832p-21f, 0x1.9962ccp-27f, -0x1.4eae02p-32f, 0x1.1c4c6p-37f,
     -0x1.dfe17ap-43f},
    {0x1.5cp+5f, 0x1.f0f4c6p-5f, -0x1.bf4966p-30f, -0x1.6fba62p-11f, -0x1.c0bd2cp-37f,
     0x1.982f7ep-17f, -0x1.f7797ap-23f, 0x1.4609d6p-28f, -0x1.b26322p-34f, 0x1.2aa6bp-39f,
     -0x1.9ab076p-45f},
    {0x1.9cp+5f, 0x1.c8856ep-5f, -0x1.1bba14p-31f, -0x1.1d117ap-11f, 0x1.e10594p-36f,
     0x1.0b061p-17f, -0x1.15ed4p-23f, 0x1.2fbf58p-29f, -0x1.557a46p-35f, 0x1.8ab126p-41f,
     -0x1.c9edf2p-47f},
    {0x1.dcp+5f, 0x1.a89506p-5f, 0x1.639c3ap-30f, -0x1.caa538p-12f, -0x1.339734p-37f,
     0x1.73984ep-18f, -0x1.4e87f4p-24f, 0x1.3c3af2p-30f, -0x1.337cc8p-36f, 0x1.32aa94p-42f,
     -0x1.33b74ap-48f},
    {0x1.1ep+6f, 0x1.832dcap-5f, -0x1.c12ad2p-31f, -0x1.5bcb78p-12f, 0x1.9bedccp-37f,
     0x1.d4a32ap-19f, -0x1.5ed2f8p-25f, 0x1.13bd38p-31f, -0x1.bde33ep-38f, 0x1.76661cp-44f,
     -0x1.3871fep-50f},
    {0x1.5ep+6f, 0x1.5de176p-5f, -0x1.64773ap-32f, -0x1.00a706p-12f, 0x1.b1c69ep-39f,
     0x1.1a672ep-19f, -0x1.594502p-26f, 0x1.bb39aap-33f, -0x1.24a1b4p-39f, 0x1.8eaeb2p-46f,
     -0x1.0fa63ep-52f},
    {0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f,
     0x0p+0f},
    {0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f, 0x0p+0f,
     0x0p+0f},
    {0x0p+0f, 0x1p+0f, 0x0p+0f, 0x1.c7a3ep-52f, 0x1.07c1bcp-78f, 0x1p-2f, 0x1.5cd66ep-35f,
     0x1.fffffcp-7f, 0x1.75b3p-25f, 0x1.c69372p-12f, 0x1.8e71a6p-19f},
    {0x1.8p-3f, 0x1.024144p+0f, 0x1.442d94p-26f, 0x1.81b0a2p-4f, 0x1.e636bp-32f, 0x1.03621cp-2f,
     0x1.81e0bep-7f, 0x1.03c276p-6f, 0x1.015088p-11f, 0x1.ce2dd2p-12f, 0x1.572a62p-17f},
    {0x1.4p-2f, 0x1.0649cap+0f, 0x1.95868ep-25f, 0x1.43ec14p-3f, -0x1.b1161ep-30f, 0x1.097052p-2f,
     0x1.445bdep-6f, 0x1.0a7db6p-6f, 0x1.b0c512p-11f, 0x1.dabfcap-12f, 0x1.20a78cp-16f},
    {0x1.cp-2f, 0x1.0c65b8p+0f, -0x1.917014p-25f, 0x1.cacdf8p-3f, 0x1.742c94p-28f, 0x1.129eep-2f,
     0x1.cc0286p-6f, 0x1.14b408p-6f, 0x1.33135ap-10f, 0x1.edd34ep-12f, 0x1.99ca94p-16f},
    {0x1.4p-1f, 0x1.199df4p+0f, 0x1.5fdf22p-25f, 0x1.4fe1a2p-2f, 0x1.edf7e6p-27f, 0x1.268768p-2f,
     0x1.51a90ap-5f, 0x1.2ade1p-6f, 0x1.c36732p-10f, 0x1.0bb65ap-11f, 0x1.2d83e6p-15f},
    {0x1.cp-1f, 0x1.33652cp+0f, -0x1.270978p-25f, 0x1.ec43c8p-2f, 0x1.bba064p-27f, 0x1.4d7f08p-2f,
     0x1.f142d4p-5f, 0x1.5654f6p-6f, 0x1.4d2ea4p-9f, 0x1.34641cp-11f, 0x1.bdbd8ep-15f},
    {0x1.2p+0f, 0x1.57a312p+0f, -0x1.7e4384p-28f, 0x1.500792p-1f, 0x1.0f43ap-27f, 0x1.8494bep-2f,
     0x1.558164p-4f, 0x1.93f1p-6f, 0x1.cb065ep-9f, 0x1.6e2572p-11f, 0x1.339ad6p-14f},
    {0x1.6p+0f, 0x1.881244p+0f, -0x1.a334e6p-26f, 0x1.ba0148p-1f, -0x1.28101ap-26f, 0x1.ceaf3cp-2f,
     0x1.c464acp-4f, 0x1.e7183ap-6f, 0x1.311bp-8f, 0x1.bc4038p-11f, 0x1.99c80ap-14f},
};

template <bool Precise, class V>
SIMT_MATH_INLINE V cyl_bessel_i0f(V x) {
  using N = Number<Precise, V>;
  // Beyond the clamps the result is 1 or infinite. The lower one keeps the series from underflowing.
  const V a = at_least(at_most(abs(x), 92.0f), 0x1p-14f);
  // The comparison is on the rounded sum that indexes the table.
  const auto growth = exp_of<N>(select(a + 0.5f < 4.0f, 0.0f, a));
  return scale(rounded_product(growth.value, piecewise<N, bessel_i0_table, 2>(a, 0.5f)), growth.k);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(cyl_bessel_i0f, BY_TIER, FLOATS_1)
