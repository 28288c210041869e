// The logarithm of m·2^e: e·ln 2 + ln c + ln(1 + r), with c near m and r = m/c − 1.
//
// 1/c has so few bits that r is exact, and ln 2 and ln c have high parts on one grid, so that
// their sum is exact too. The table runs from c = 1 to c = 2. On either side of 1 the exact part
// is therefore zero, and nothing cancels.
#pragma once

#include "constants.hpp"
#include "float_float.hpp"

namespace simt_math::body {

template <const auto& Table, int Column>
inline constexpr float element_of_last_row = Table[31][Column];

// For m within 1/62 of 1 + j/31: 1/c, and ln c in two parts.
// recipe: log_rows(1)
inline constexpr float log_table[][3] = {
    {0x1p+0f, 0x0p+0f, 0x0p+0f},
    {0x1.fp-1f, 0x1.042p-5f, -0x1.44ec32p-18f},
    {0x1.ep-1f, 0x1.086p-4f, -0x1.9d2988p-18f},
    {0x1.dp-1f, 0x1.933p-4f, 0x1.797566p-18f},
    {0x1.c8p-1f, 0x1.da7p-4f, 0x1.3b1c22p-19f},
    {0x1.b8p-1f, 0x1.366p-3f, -0x1.a7f538p-22f},
    {0x1.bp-1f, 0x1.5bf8p-3f, -0x1.fca55ep-18f},
    {0x1.ap-1f, 0x1.a94p-3f, -0x1.2c3752p-19f},
    {0x1.98p-1f, 0x1.d1p-3f, 0x1.bf932ap-18f},
    {0x1.8cp-1f, 0x1.0714p-2f, -0x1.e7ecaap-20f},
    {0x1.84p-1f, 0x1.1bf8p-2f, 0x1.9635a6p-18f},
    {0x1.78p-1f, 0x1.3c24p-2f, 0x1.277334p-18f},
    {0x1.7p-1f, 0x1.522cp-2f, -0x1.1f8c76p-18f},
    {0x1.68p-1f, 0x1.68acp-2f, 0x1.07d38ep-19f},
    {0x1.6p-1f, 0x1.7fbp-2f, -0x1.7109fap-20f},
    {0x1.58p-1f, 0x1.973cp-2f, -0x1.cbcecap-18f},
    {0x1.5p-1f, 0x1.af54p-2f, -0x1.6adb74p-18f},
    {0x1.4cp-1f, 0x1.bb98p-2f, -0x1.ee47f2p-18f},
    {0x1.44p-1f, 0x1.d49p-2f, 0x1.236f7ep-21f},
    {0x1.3cp-1f, 0x1.ee2cp-2f, -0x1.ea94bep-18f},
    {0x1.38p-1f, 0x1.fb34p-2f, 0x1.8af7a4p-18f},
    {0x1.3p-1f, 0x1.0ae8p-1f, -0x1.23a5f6p-18f},
    {0x1.2cp-1f, 0x1.11bp-1f, -0x1.f70e2ap-19f},
    {0x1.28p-1f, 0x1.188ep-1f, 0x1.c81e48p-18f},
    {0x1.2p-1f, 0x1.2696p-1f, 0x1.089a6ep-20f},
    {0x1.1cp-1f, 0x1.2dcp-1f, -0x1.5509e4p-18f},
    {0x1.18p-1f, 0x1.3502p-1f, 0x1.15b3b2p-18f},
    {0x1.1p-1f, 0x1.43dap-1f, -0x1.a0db88p-26f},
    {0x1.0cp-1f, 0x1.4b7p-1f, -0x1.48347ap-20f},
    {0x1.08p-1f, 0x1.5322p-1f, 0x1.c4d0dp-18f},
    {0x1.04p-1f, 0x1.5af4p-1f, 0x1.70d928p-23f},
    {0x1p-1f, 0x1.62e4p-1f, 0x1.7f7d1cp-20f},
};

// (ln(1 + r) − r)/r².
// recipe: fit(log1p(x), x, [|2, 3, 4|], [-0.021; 0.021])
inline constexpr float log_series[] = {-0x1p-1f, 0x1.55687ep-2f, -0x1.0010ap-2f};

/// ln x = high + low + ln(1 + r).
template <class V>
struct LogReduction {
  V high;
  V low;
  V r;
};

template <class V>
SIMT_MATH_INLINE IntOf<V> log_row(V mantissa) {
  return bits(fma(mantissa, 31.0f, grid_shift<1> - 31));
}

/// With another base's table, the parts are in that base. Its last row is the logarithm of 2.
template <const auto& Table = log_table, class V>
SIMT_MATH_INLINE LogReduction<V> reduce_log(Split<V> x) {
  constexpr float two_high = element_of_last_row<Table, 1>;
  constexpr float two_low = element_of_last_row<Table, 2>;
  const auto [inverse, log_high, log_low] = lookup<Table>(log_row(x.mantissa));
  return {two_high == 1 ? x.exponent + log_high : fma(x.exponent, two_high, log_high),
          two_low == 0 ? log_low : fma(x.exponent, two_low, log_low),
          fms(x.mantissa, inverse, 1.0f)};
}

/// The logarithm in another base, of any x. `Slope` is its derivative at 1, and `Series` is
/// (log(1 + r) − r·Slope[0])/r.
template <const auto& Table, const auto& Slope, const auto& Series, class V>
SIMT_MATH_INLINE V log_in_base(V x) {
  const auto [high, low, r] = reduce_log<Table>(split(x));
  return override_as_logarithm(high + fma(r, element<Slope, 0>, fma(polynomial<Series>(r), r, low)),
                               x);
}

template <class V>
SIMT_MATH_INLINE V log_tail(LogReduction<V> reduced) {
  return fma(reduced.r * reduced.r, polynomial<log_series>(reduced.r), reduced.low);
}

/// ln x, plus whatever `correction` holds: nothing, or one term of about 2^-23 at most.
template <class V, class... Correction>
SIMT_MATH_INLINE V log_by_table(Split<V> x, Correction... correction) {
  const auto [high, low, r] = reduce_log(x);
  return high + (r + log_tail<V>({high, (low + ... + correction), r}));
}

/// The logarithm to 2^-26. Its low part may be a hundredth of its high part.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> log_in_parts(LogReduction<V> reduced) {
  const auto lead = ordered_sum(reduced.high, reduced.r);
  return {lead.high, lead.low + log_tail(reduced)};
}

// (ln(1 + r) − r + r²/2)/r³.
// recipe: fit(log1p(x), x - x^2 / 2, [|3, 4, 5|], [-0.021; 0.021])
inline constexpr float extended_log_series[] = {0x1.555552p-2f, -0x1.0010cp-2f, 0x1.99fafcp-3f};

/// ln x to 2^-33, normalised, for results that exponentiate it. Domain: x positive and finite.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> extended_log(V x) {
  const auto [high, low, r] = reduce_log(split(x));
  const auto linear = ordered_sum(high, r);
  const auto quadratic = exact_fma(r * -0.5f, r, linear.high);
  const V cubic = fma(r * r * r, polynomial<extended_log_series>(r), low);
  return ordered_sum(quadratic.high, (linear.low + quadratic.low) + cubic);
}

}  // namespace simt_math::body
