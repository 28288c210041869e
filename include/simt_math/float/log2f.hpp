// log2 x, as ln x is found (core/log.hpp), with tables and series in that base.
#pragma once

#include "core/fast_log.hpp"

namespace simt_math::body {

// recipe: log_rows(1 / log(2))
inline constexpr float log2_table[][3] = {
    {0x1p+0f, 0x0p+0f, 0x0p+0f},
    {0x1.fp-1f, 0x1.774p-5f, -0x1.acd89ap-19f},
    {0x1.ep-1f, 0x1.7d6p-4f, 0x1.25b3eep-22f},
    {0x1.dp-1f, 0x1.22d8p-3f, 0x1.6e155ap-18f},
    {0x1.c8p-1f, 0x1.564p-3f, -0x1.1eb002p-18f},
    {0x1.b8p-1f, 0x1.bfc8p-3f, -0x1.858p-19f},
    {0x1.bp-1f, 0x1.f6p-3f, -0x1.3ab7cep-18f},
    {0x1.ap-1f, 0x1.32cp-2f, -0x1.1c8f12p-22f},
    {0x1.98p-1f, 0x1.4f7p-2f, -0x1.134c4ep-20f},
    {0x1.8cp-1f, 0x1.7b88p-2f, 0x1.f02cf2p-18f},
    {0x1.84p-1f, 0x1.99bp-2f, 0x1.caa5b2p-20f},
    {0x1.78p-1f, 0x1.c818p-2f, 0x1.dc2d46p-18f},
    {0x1.7p-1f, 0x1.e7ep-2f, -0x1.40358ep-19f},
    {0x1.68p-1f, 0x1.042cp-1f, -0x1.5a32c2p-20f},
    {0x1.6p-1f, 0x1.14c6p-1f, -0x1.3e032ep-18f},
    {0x1.58p-1f, 0x1.25cp-1f, 0x1.408c78p-18f},
    {0x1.5p-1f, 0x1.3722p-1f, 0x1.5db83ap-20f},
    {0x1.4cp-1f, 0x1.3ffap-1f, 0x1.a9ce9ep-18f},
    {0x1.44p-1f, 0x1.52p-1f, -0x1.a39fbep-18f},
    {0x1.3cp-1f, 0x1.6476p-1f, 0x1.b315b4p-18f},
    {0x1.38p-1f, 0x1.6dep-1f, -0x1.eac382p-20f},
    {0x1.3p-1f, 0x1.811p-1f, -0x1.6b9026p-19f},
    {0x1.2cp-1f, 0x1.8ad8p-1f, 0x1.1b3cdap-19f},
    {0x1.28p-1f, 0x1.94c2p-1f, 0x1.0e9258p-18f},
    {0x1.2p-1f, 0x1.a9p-1f, -0x1.a39fbep-19f},
    {0x1.1cp-1f, 0x1.b354p-1f, 0x1.61d876p-19f},
    {0x1.18p-1f, 0x1.bdcep-1f, 0x1.3b992cp-18f},
    {0x1.1p-1f, 0x1.d338p-1f, 0x1.20a6dep-21f},
    {0x1.0cp-1f, 0x1.de2ap-1f, -0x1.c4fd14p-19f},
    {0x1.08p-1f, 0x1.e946p-1f, -0x1.a6eb1ep-18f},
    {0x1.04p-1f, 0x1.f48cp-1f, 0x1.a5e8f4p-20f},
    {0x1p-1f, 0x1p+0f, 0x0p+0f},
};
// recipe: low_part(1 / log(2)) .: fit(log1p(x) / log(2), x / log(2), [|2, 3, 4|], [-0.021; 0.021])
inline constexpr float log2_series[] = {0x1.4ae0cp-26f, -0x1.715476p-1f, 0x1.ec8c42p-2f,
                                        -0x1.71735cp-2f};

// recipe: fast_log_rows(log(2) / log(2))
inline constexpr float fast_log2_table[][2] = {
    {0x1p+0f, 0x0p+0f},
    {0x1.effedap-1f, 0x1.7754aap-5f},
    {0x1.e0f73ep-1f, 0x1.717f8cp-4f},
    {0x1.d2d3e4p-1f, 0x1.10e74ap-3f},
    {0x1.c57b32p-1f, 0x1.669b56p-3f},
    {0x1.b8e23ep-1f, 0x1.b9d8c4p-3f},
    {0x1.acfa26p-1f, 0x1.055e6ep-2f},
    {0x1.a1af5ap-1f, 0x1.2cc73p-2f},
    {0x1.96f912p-1f, 0x1.5328f8p-2f},
    {0x1.8ccd1ep-1f, 0x1.788d8p-2f},
    {0x1.831f68p-1f, 0x1.9d089p-2f},
    {0x1.79e7ep-1f, 0x1.c0a1d2p-2f},
    {0x1.711f4ap-1f, 0x1.e35fd2p-2f},
    {0x1.68b874p-1f, 0x1.02b1bep-1f},
    {0x1.60b728p-1f, 0x1.13456cp-1f},
    {0x1.5909d8p-1f, 0x1.2386a6p-1f},
    {0x1.51b454p-1f, 0x1.33656p-1f},
    {0x1.4aa9a4p-1f, 0x1.42f614p-1f},
    {0x1.43ec08p-1f, 0x1.522cb6p-1f},
    {0x1.3d70cp-1f, 0x1.611ad8p-1f},
    {0x1.373842p-1f, 0x1.6fb93ep-1f},
    {0x1.313914p-1f, 0x1.7e1874p-1f},
    {0x1.2b79c8p-1f, 0x1.8c230ap-1f},
    {0x1.25ecb2p-1f, 0x1.99f50ep-1f},
    {0x1.2094c4p-1f, 0x1.a7826cp-1f},
    {0x1.1b6ep-1f, 0x1.b4d076p-1f},
    {0x1.1675f4p-1f, 0x1.c1e102p-1f},
    {0x1.11a86p-1f, 0x1.cebb1cp-1f},
    {0x1.0d034ep-1f, 0x1.db6036p-1f},
    {0x1.088728p-1f, 0x1.e7cb64p-1f},
    {0x1.04339cp-1f, 0x1.f3f9a4p-1f},
    {0x1p-1f, 0x1p+0f},
};
// recipe: fit(log1p(x) / log(2), 0, [|1, ..., 4|], [-0.0163; 0.0162])
inline constexpr float fast_log2_series[] = {0x1.715476p+0f, -0x1.715476p-1f, 0x1.ec9ac2p-2f,
                                             -0x1.716c6ep-2f};

using Binary = LogBase<log2_e_parts, fast_log2_table, fast_log2_series>;

namespace precise {

template <class V>
SIMT_MATH_INLINE V log2f(V x) {
  return log_in_base<log2_table, log2_e_parts, log2_series>(x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V log2f(V x) {
  return fast_log<Binary>(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(log2f, TWO_BODIES, FLOATS_1)
