// The fast tier's logarithms. Where tables are cheap, they are core/log.hpp's with each c moved to
// where its logarithm is all but one float. Elsewhere they are one polynomial. A device's log2 does not
// serve: its error is absolute near 1, where the logarithm is small.
#pragma once

#include "log.hpp"

namespace simt_math::body {

// (ln(1 + r) − r)/r², for 1 + r within [3/4, 3/2).
// recipe: fit(log1p(x), x, [|2, ..., 9|], [-0.25; 0.5])
inline constexpr float wide_log_series[] = {-0x1.000014p-1f, 0x1.5555e6p-2f,  -0x1.ffdde2p-3f,
                                            0x1.992194p-3f,  -0x1.58846ep-3f, 0x1.32da42p-3f,
                                            -0x1.ee5f04p-4f, 0x1.bbbe9cp-5f};

/// ln x + correction within 4 ULP, with no table. Domain: x positive and normal.
template <class V, class... Correction>
SIMT_MATH_INLINE V log_by_polynomial(V x, Correction... correction) {
  const auto exponent_bits = (bits(x) - bits(V(0.75f))) & ~fraction_field;
  const V r = from_bits(bits(x) - exponent_bits) - 1.0f;
  const V log_mantissa = fma(r * r, long_polynomial<wide_log_series>(r), (r + ... + correction));
  return fma(to_float(exponent_bits), ln2 * 0x1p-23f, log_mantissa);
}

/// `Factor` begins with what turns ln into the base's logarithm, and `Series` is log(1 + r)/r.
template <const auto& Factor, const auto& Table, const auto& Series>
struct LogBase {
  static constexpr float factor = element<Factor, 0>;

  template <class V, class... Correction>
  SIMT_MATH_INLINE static V by_table(Split<V> x, Correction... correction) {
    const auto [m, e] = x;
    const auto [inverse, logarithm] = lookup<Table>(log_row(m));
    const V r = fms(m, inverse, 1.0f);
    const V lead = fma(e, element_of_last_row<Table, 1>, logarithm);
    if constexpr (sizeof...(Correction) == 0) {
      return fma(polynomial<Series>(r), r, lead);
    } else {
      // Rounded into the larger term, the correction would break monotonicity.
      return lead + fma(polynomial<Series>(r), r,
                        factor == 1 ? (correction + ...) : (correction + ...) * factor);
    }
  }
};

// recipe: fast_log_rows(log(2))
inline constexpr float fast_log_table[][2] = {
    {0x1p+0f, 0x0p+0f},
    {0x1.f001ap-1f, 0x1.03fb02p-5f},
    {0x1.e0f844p-1f, 0x1.001526p-4f},
    {0x1.d2d3bap-1f, 0x1.7a5486p-4f},
    {0x1.c57b04p-1f, 0x1.f12412p-4f},
    {0x1.b8e19cp-1f, 0x1.3246bcp-3f},
    {0x1.acfacp-1f, 0x1.6a52aep-3f},
    {0x1.a1b10ap-1f, 0x1.a0ef44p-3f},
    {0x1.96f7bep-1f, 0x1.d633a6p-3f},
    {0x1.8ccceap-1f, 0x1.05022ep-2f},
    {0x1.832114p-1f, 0x1.1e4694p-2f},
    {0x1.79e626p-1f, 0x1.36fc82p-2f},
    {0x1.711beep-1f, 0x1.4f16p-2f},
    {0x1.68bcp-1f, 0x1.66964ep-2f},
    {0x1.60b628p-1f, 0x1.7d9e44p-2f},
    {0x1.590996p-1f, 0x1.9424dp-2f},
    {0x1.51b1cp-1f, 0x1.aa2cp-2f},
    {0x1.4aaaaap-1f, 0x1.bfb4fcp-2f},
    {0x1.43ea2ap-1f, 0x1.d4d52ap-2f},
    {0x1.3d72a2p-1f, 0x1.e97bcap-2f},
    {0x1.3738f4p-1f, 0x1.fdc3a4p-2f},
    {0x1.313c5p-1f, 0x1.08d3c6p-1f},
    {0x1.2b78cp-1f, 0x1.12968ap-1f},
    {0x1.25eefep-1f, 0x1.1c2524p-1f},
    {0x1.2095p-1f, 0x1.258d82p-1f},
    {0x1.1b6d9cp-1f, 0x1.2ec784p-1f},
    {0x1.1676c2p-1f, 0x1.37d398p-1f},
    {0x1.11a5dcp-1f, 0x1.40c24ep-1f},
    {0x1.0d062ep-1f, 0x1.497beap-1f},
    {0x1.088a66p-1f, 0x1.5216cp-1f},
    {0x1.043068p-1f, 0x1.5a94bcp-1f},
    {0x1p-1f, 0x1.62e43p-1f},
};
// recipe: fit(log1p(x), 0, [|1, ..., 4|], [-0.0163; 0.0162])
inline constexpr float fast_log_series[] = {0x1p+0f, -0x1p-1f, 0x1.5560ep-2f, -0x1.000f12p-2f};

inline constexpr float natural_factor[] = {1};
using Natural = LogBase<natural_factor, fast_log_table, fast_log_series>;

/// The logarithm of x·e^correction, where that is nothing or one term. Domain: x positive and
/// finite; if `Normal` or where tables are dear, normal too.
template <class Base, bool Normal = false, class V, class... Correction>
SIMT_MATH_INLINE V fast_log_of_ordinary(V x, Correction... correction) {
  if constexpr (V::Backend::cheap_lookup) {
    return Base::by_table(Normal ? Split<V>{mantissa(x), exponent(x)} : split(x), correction...);
  } else if constexpr (Base::factor == 1) {
    return log_by_polynomial(x, correction...);
  } else {
    return log_by_polynomial(x, correction...) * Base::factor;
  }
}

/// `override_as_logarithm`, for that domain.
template <class V>
SIMT_MATH_INLINE V override_as_fast_logarithm(V y, V x) {
  if constexpr (V::Backend::cheap_lookup) {
    return override_as_logarithm(y, x);
  } else {
    return select(x < smallest_normal, select(x < 0.0f, not_a_number<V>(), -plus_infinity<V>()),
                  select(x < plus_infinity<V>(), y, x));
  }
}

template <class Base, class V, class... Correction>
SIMT_MATH_INLINE V fast_log(V x, Correction... correction) {
  return override_as_fast_logarithm(fast_log_of_ordinary<Base>(x, correction...), x);
}

/// The logarithm of 1 + x, from the rounded sum and what that lost.
template <class Base, class V>
SIMT_MATH_INLINE V fast_log1p(V x) {
  const V sum = x + 1.0f;
  const V lost = x - (sum - 1.0f);
  // The sign is that of a zero; no other result has another than x.
  return copysign(fast_log<Base>(sum, lost * fast_rcp(V::Backend::special_function_unit
                                                          ? sum
                                                          : min_ordered(sum, 0x1p100f))),
                  x);
}

}  // namespace simt_math::body
