// The baseline for cospif: an ordinary cosine of the rounded product π·x.
#pragma once

#include <simt_math/float/core/huge_angle.hpp>

#include "legacy/toolkit.hpp"

namespace simt_math::body::legacy {

// recipe: taylor_terms(sin(x), 1, 5)
constexpr float sin_taylor[] = {0x1p+0f, -0x1.555556p-3f, 0x1.111112p-7f, -0x1.a01a02p-13f,
                                0x1.71de3ap-19f};
// recipe: taylor_terms(cos(x), 0, 5)
constexpr float cos_taylor[] = {0x1p+0f, -0x1p-1f, 0x1.555556p-5f, -0x1.6c16c2p-10f,
                                0x1.a01a02p-16f};

/// An angle as quadrant·π/2 + remainder.
template <class V>
struct Reduced {
  using Backend = typename V::Backend;
  IntOf<V> quadrant;
  V remainder;

  friend SIMT_MATH_INLINE Reduced select(const MaskOf<V>& mask, const Reduced& a,
                                         const Reduced& b) {
    return {select(mask, a.quadrant, b.quadrant), select(mask, a.remainder, b.remainder)};
  }
};

template <class V>
static SIMT_MATH_INLINE Reduced<V> cody_waite(V a) {
  const V shifted = a * two_over_pi + grid_shift<1>;
  const V n = shifted - grid_shift<1>;
  return {bits(shifted), fnma(n, half_pi_lowest, fnma(n, half_pi_low, fnma(n, half_pi, a)))};
}

template <class V>
static SIMT_MATH_INLINE Reduced<V> payne_hanek(V a) {
  const auto [lower, upper] = quarter_turns_in(a);
  const auto fraction = (upper << 2) | ((lower >> 30) & 3);
  const V rest = to_float(lower & 0x3fffffff);
  const V remainder = (to_float(fraction) + rest * 0x1p-30f) * (half_pi * 0x1p-32f);
  // Adding a − a turns infinity into NaN.
  return {(upper + (1 << 29)) >> 30, remainder + (a - a)};
}

template <class V>
static SIMT_MATH_INLINE V cospif(V x) {
  const V a = abs(x * pi);
  const auto [quadrant, r] =
      if_else(a > 71476.0f, [&] { return payne_hanek(a); }, [&] { return cody_waite(a); });
  const V square = r * r;
  const V sine = horner<sin_taylor, 5>(square) * r;
  const V cosine = horner<cos_taylor, 5>(square);
  const V y = select((quadrant << 31) < 0, sine, cosine);
  return select(((quadrant + 1) << 30) < 0, -y, y);
}

}  // namespace simt_math::body::legacy
