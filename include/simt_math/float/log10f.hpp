// log10 x, as ln x is found (core/log.hpp), with tables and series in that base.
#pragma once

#include "core/fast_log.hpp"

namespace simt_math::body {

// recipe: log_rows(1 / log(10))
inline constexpr float log10_table[][3] = {
    {0x1p+0f, 0x0p+0f, 0x0p+0f},
    {0x1.fp-1f, 0x1.c4p-7f, -0x1.7be444p-18f},
    {0x1.ep-1f, 0x1.cb4p-6f, -0x1.c0cc9ep-20f},
    {0x1.dp-1f, 0x1.5e4p-5f, -0x1.a65206p-19f},
    {0x1.c8p-1f, 0x1.9c2p-5f, -0x1.a1504p-19f},
    {0x1.b8p-1f, 0x1.0d9p-4f, 0x1.9b3194p-18f},
    {0x1.bp-1f, 0x1.2e4p-4f, -0x1.62fd22p-18f},
    {0x1.ap-1f, 0x1.716p-4f, -0x1.798e4cp-19f},
    {0x1.98p-1f, 0x1.93ep-4f, 0x1.f783fp-18f},
    {0x1.8cp-1f, 0x1.c9p-4f, 0x1.50cf32p-19f},
    {0x1.84p-1f, 0x1.ed5p-4f, 0x1.4944dep-21f},
    {0x1.78p-1f, 0x1.1298p-3f, 0x1.a4fb3ep-19f},
    {0x1.7p-1f, 0x1.25b8p-3f, 0x1.410ad8p-18f},
    {0x1.68p-1f, 0x1.3948p-3f, -0x1.fe10d6p-20f},
    {0x1.6p-1f, 0x1.4d4p-3f, 0x1.fc13aep-18f},
    {0x1.58p-1f, 0x1.61b8p-3f, -0x1.6c667cp-19f},
    {0x1.5p-1f, 0x1.76a8p-3f, -0x1.d1a24p-18f},
    {0x1.4cp-1f, 0x1.8148p-3f, 0x1.a490dep-18f},
    {0x1.44p-1f, 0x1.97p-3f, -0x1.724e3p-18f},
    {0x1.3cp-1f, 0x1.ad38p-3f, 0x1.c9c2c6p-19f},
    {0x1.38p-1f, 0x1.b89p-3f, -0x1.983068p-19f},
    {0x1.3p-1f, 0x1.cfa8p-3f, 0x1.cecb98p-20f},
    {0x1.2cp-1f, 0x1.db7p-3f, 0x1.8fd2dcp-20f},
    {0x1.28p-1f, 0x1.e76p-3f, 0x1.24046cp-19f},
    {0x1.2p-1f, 0x1.ffcp-3f, -0x1.ea21c4p-22f},
    {0x1.1cp-1f, 0x1.0618p-2f, 0x1.7427eap-21f},
    {0x1.18p-1f, 0x1.0c68p-2f, -0x1.dc52a8p-19f},
    {0x1.1p-1f, 0x1.194cp-2f, -0x1.884212p-19f},
    {0x1.0cp-1f, 0x1.1fep-2f, 0x1.e5af2cp-18f},
    {0x1.08p-1f, 0x1.269p-2f, 0x1.ecc2ap-18f},
    {0x1.04p-1f, 0x1.2d5cp-2f, 0x1.760b86p-22f},
    {0x1p-1f, 0x1.344p-2f, 0x1.3509f8p-18f},
};
// recipe: low_part(1 / log(10)) .: fit(log1p(x) / log(10), x / log(10), [|2, 3, 4|], [-0.021; 0.021])
inline constexpr float log10_series[] = {-0x1.5b235ep-27f, -0x1.bcb7bp-3f, 0x1.288b1ap-3f,
                                         -0x1.bcf0d8p-4f};

// recipe: fast_log_rows(log(2) / log(10))
inline constexpr float fast_log10_table[][2] = {
    {0x1p+0f, 0x0p+0f},
    {0x1.effe78p-1f, 0x1.c3fc74p-7f},
    {0x1.e0f722p-1f, 0x1.bced32p-6f},
    {0x1.d2d142p-1f, 0x1.48afdap-5f},
    {0x1.c57b7cp-1f, 0x1.afcbf8p-5f},
    {0x1.b8e3ep-1f, 0x1.09fe16p-4f},
    {0x1.acf89ep-1f, 0x1.3abe8ap-4f},
    {0x1.a1b022p-1f, 0x1.6a28fp-4f},
    {0x1.96f884p-1f, 0x1.98661cp-4f},
    {0x1.8ccccep-1f, 0x1.c56b9p-4f},
    {0x1.832016p-1f, 0x1.f15464p-4f},
    {0x1.79e84cp-1f, 0x1.0e197ep-3f},
    {0x1.711dbcp-1f, 0x1.2308f4p-3f},
    {0x1.68ba78p-1f, 0x1.377ac6p-3f},
    {0x1.60b4eep-1f, 0x1.4b7b42p-3f},
    {0x1.590af8p-1f, 0x1.5f055cp-3f},
    {0x1.51b5b4p-1f, 0x1.7220a6p-3f},
    {0x1.4aa94ep-1f, 0x1.84e33cp-3f},
    {0x1.43e984p-1f, 0x1.973ad8p-3f},
    {0x1.3d711ap-1f, 0x1.a92d42p-3f},
    {0x1.3737dp-1f, 0x1.bac9dp-3f},
    {0x1.313b3ep-1f, 0x1.cc1072p-3f},
    {0x1.2b78fp-1f, 0x1.dd0192p-3f},
    {0x1.25ed6p-1f, 0x1.eda134p-3f},
    {0x1.209412p-1f, 0x1.fdf6fp-3f},
    {0x1.1b6ce6p-1f, 0x1.06fec4p-2f},
    {0x1.1674bcp-1f, 0x1.0edc9ap-2f},
    {0x1.11a5c4p-1f, 0x1.169bbcp-2f},
    {0x1.0d0398p-1f, 0x1.1e33f2p-2f},
    {0x1.08870cp-1f, 0x1.25aeaap-2f},
    {0x1.04339ap-1f, 0x1.2d03dep-2f},
    {0x1p-1f, 0x1.344136p-2f},
};
// recipe: fit(log1p(x) / log(10), 0, [|1, ..., 4|], [-0.0163; 0.0162])
inline constexpr float fast_log10_series[] = {0x1.bcb7b2p-2f, -0x1.bcb7b2p-3f, 0x1.2869bep-3f,
                                              -0x1.bccd36p-4f};

using Decimal = LogBase<log10_e_parts, fast_log10_table, fast_log10_series>;

namespace precise {

template <class V>
SIMT_MATH_INLINE V log10f(V x) {
  return log_in_base<log10_table, log10_e_parts, log10_series>(x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V log10f(V x) {
  return fast_log<Decimal>(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(log10f, TWO_BODIES, FLOATS_1)
