// The Bessel function Y1, within 4 ULP (core/bessel.hpp). Near 0 it is (2/π)·(J1(x)·ln x − 1/x) and a
// smooth remainder.
#pragma once

#include "core/bessel.hpp"

namespace simt_math::body {

// Both over x, in x².
// mpfr recipe: series(lambda u: 2 / pi * j1(sqrt(u)) / sqrt(u), 2**-8, terms=2, bits=23)
inline constexpr float y1_log_factor[] = {0x1.45f306p-2f, -0x1.45e572p-5f};

// mpfr recipe: series(lambda u: (y1(sqrt(u)) - j1(sqrt(u)) * log(u) / pi) / sqrt(u)
//   + 2 / pi / u, 2**-8, terms=2, bits=22)
inline constexpr float y1_rest[] = {-0x1.91866p-3f, 0x1.bd214p-5f};

struct BesselY1 {
  static constexpr int order = 1;

  template <class V>
  SIMT_MATH_INLINE static V compute_near_origin(V x) {
    const V square = guarded_square(x);
    const V rest =
        fma(log_by_table(split(x)), polynomial<y1_log_factor>(square), polynomial<y1_rest>(square));
    // Scaled, so that the reciprocal of a subnormal exists.
    return fms(rest, square, two_over_pi) * rcp_unchecked(x * 0x1p30f) * 0x1p30f;
  }
};

template <class V>
SIMT_MATH_INLINE V y1f(V x) {
  return compute_bessel_y<BesselY1, y1_table>(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(y1f, ONE_BODY, FLOATS_1)
