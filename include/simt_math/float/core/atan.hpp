// The arctangent of a ≥ 0: atan a = atan c + atan t, with c near a and t = (a − c)/(1 + a·c).
//
// There are four values of c to a binade, so t is at most an eighth of the result and its
// roundings shrink as much; for small a, c is zero and t is a itself. Each c is chosen so that
// atan c all but lies on the grid of 2^-22, where it adds exactly to multiples of π/2.
//
// In the last row atan c is the last point of that grid below π/2, so c is about 2^23.7. For a < c the
// numerator of |t| falls as its denominator rises, and their roundings cannot make t decrease. Beyond
// c they can, but only one rounding boundary remains; with c rounded to 14 bits, t crosses it once.
#pragma once

#include "constants.hpp"
#include "float_float.hpp"

namespace simt_math::body {

// The first row serves every a below 1/16, and the last every a from 12 up.
inline constexpr float atan_first_row = 0x1.cp-5f;
inline constexpr float atan_last_row = 12.0f;

// c and atan c, by the last three bits of a's exponent and the first two of its fraction.
// recipe: rows(32, proc(row) { var i, c, point;
//   i = modulo(row - 12, 32);
//   c = 2^(floor(i / 4) - 4) * (1 + (modulo(i, 4) + 0.5) / 4);
//   if i == 31 then c = 0;
//   point = [|round(tan(on_grid(pi / 2, 22)), 14, RN), on_grid(pi / 2, 22)|];
//   if i != 30 then point = accurate_point_on_grid(atan(x), tan(x), c, 22);
//   return point; })
inline constexpr float atan_table[][2] = {
    {0x1.200008p+1f, 0x1.270ef8p+0f}, {0x1.600218p+1f, 0x1.38d724p+0f},
    {0x1.9fff74p+1f, 0x1.45b53p+0f},  {0x1.dffa28p+1f, 0x1.4f6818p+0f},
    {0x1.1ffffap+2f, 0x1.5a2504p+0f}, {0x1.5ffffep+2f, 0x1.6414d4p+0f},
    {0x1.a008aep+2f, 0x1.6b0c7cp+0f}, {0x1.dff5f6p+2f, 0x1.70301cp+0f},
    {0x1.1ffff4p+3f, 0x1.75cbacp+0f}, {0x1.5ff26p+3f, 0x1.7ae954p+0f},
    {0x1.9438p+23f, 0x1.921fb4p+0f},  {0x0p+0f, 0x0p+0f},
    {0x1.1ff4d6p-4f, 0x1.1f7bcp-4f},  {0x1.600b3p-4f, 0x1.5f2e4p-4f},
    {0x1.9ffb1ep-4f, 0x1.9e8f4p-4f},  {0x1.dff4c2p-4f, 0x1.ddc7p-4f},
    {0x1.1ffffp-3f, 0x1.1e1fap-3f},   {0x1.5ffa44p-3f, 0x1.5c928p-3f},
    {0x1.9ffabcp-3f, 0x1.9a658p-3f},  {0x1.e0058cp-3f, 0x1.d782ap-3f},
    {0x1.200446p-2f, 0x1.18c35p-2f},  {0x1.60020ep-2f, 0x1.530cbp-2f},
    {0x1.a0015ep-2f, 0x1.8b26p-2f},   {0x1.e0019ep-2f, 0x1.c0dcap-2f},
    {0x1.200048p-1f, 0x1.06582p-1f},  {0x1.5fffdap-1f, 0x1.345ee8p-1f},
    {0x1.a00344p-1f, 0x1.5d5a9p-1f},  {0x1.dffefap-1f, 0x1.819c8p-1f},
    {0x1.1ffffcp+0f, 0x1.b034fp-1f},  {0x1.6002a4p+0f, 0x1.e24fa8p-1f},
    {0x1.a000ep+0f, 0x1.04e6bp+0f},   {0x1.e00272p+0f, 0x1.14b268p+0f},
};

// (atan t − t)/t³, in t². In the last row |t| reaches 1/12, where the result is 18 times as large.
// recipe: fit(atan(x), x, [|3, 5|], [2^-20; 0.0626])
inline constexpr float atan_series[] = {-0x1.555516p-2f, 0x1.9801e2p-3f};

/// atan a = base + t + t·excess.
template <class V>
struct AtanTerms {
  V base;
  V t;
  V excess;
};

/// `row` is a, or the last row where a lies beyond it. Domain: a ≤ 2^30, or NaN.
template <class V>
SIMT_MATH_INLINE AtanTerms<V> atan_by_table(V a, IntOf<V> row) {
  const auto [c, base] = lookup<atan_table>(max_ordered(row, bits(V(atan_first_row))) >> 21);
  const V t = div_unchecked(a - c, fma(a, c, 1.0f));
  const V square = guarded_square(t);
  return {base, t, square * polynomial<atan_series>(square)};
}

/// The same for an a that may be subnormal, which would stall a host's divider.
template <class V>
SIMT_MATH_INLINE AtanTerms<V> atan_of_tiny_too(V a, IntOf<V> row) {
  if constexpr (V::Backend::special_function_unit) {
    return atan_by_table(a, row);
  } else {
    const auto [base, t, excess] = atan_by_table(max_ordered(a, 0x1p-60f), row);
    return {base, at_most(a, t), excess};
  }
}

/// The smaller of a and 1/a, or something tiny.
template <class V>
SIMT_MATH_INLINE V within_one(V a) {
  // The clamps keep subnormals from a host's divider.
  const V divisor =
      V::Backend::special_function_unit ? a : min_ordered(max_ordered(a, 1.0f), 0x1p60f);
  return select(a > 1.0f, fast_rcp(divisor), a);
}

// (atan t − t)/t³, in t², for t up to 1. Fitting a little beyond puts a zero of the error at 1.
// recipe: fit(atan(x), x, [|3, 5, 7, 9, 11, 13, 15|], [2^-20; 1.006])
inline constexpr float wide_atan_series[] = {-0x1.5552b8p-2f, 0x1.990c04p-3f,  -0x1.1f6306p-3f,
                                             0x1.972264p-4f,  -0x1.e95654p-5f, 0x1.8f1758p-6f,
                                             -0x1.3467e8p-8f};

/// atan t for t within [0, 1], with no table. The errors of `long_polynomial` would break monotonicity.
template <class V>
SIMT_MATH_INLINE V atan_by_polynomial(V t) {
  const V square = guarded_square(t);
  return fma(square * polynomial<wide_atan_series>(square), t, t);
}

// (atan t)/πt, in t², for t up to 1.
// recipe: fit(atan(x) / pi, 0, [|1, 3, 5, 7, 9, 11, 13, 15, 17|], [2^-20; 1])
inline constexpr float wide_atanpi_series[] = {0x1.45f306p-2f,  -0x1.b2981cp-4f, 0x1.04a466p-4f,
                                               -0x1.721cccp-5f, 0x1.149cb4p-5f,  -0x1.8423b4p-6f,
                                               0x1.b6662ep-7f,  -0x1.4761e4p-8f, 0x1.ccf836p-11f};

}  // namespace simt_math::body
