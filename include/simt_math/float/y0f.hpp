// The Bessel function Y0, within 4 ULP (core/bessel.hpp). Near 0 it is (2/π)·J0(x)·ln x and a smooth
// remainder.
#pragma once

#include "core/bessel.hpp"

namespace simt_math::body {

// Both in x².
// mpfr recipe: series(lambda u: 2 / pi * j0(sqrt(u)), 2**-8, terms=3, bits=24)
inline constexpr float y0_log_factor[] = {0x1.45f306p-1f, -0x1.45f306p-3f, 0x1.45e572p-7f};

// mpfr recipe: series(lambda u: y0(sqrt(u)) - j0(sqrt(u)) * log(u) / pi, 2**-8, terms=3,
//   bits=23)
inline constexpr float y0_rest[] = {-0x1.2e4d6ap-4f, 0x1.6bbcb4p-3f, -0x1.074dep-6f};

struct BesselY0 {
  static constexpr int order = 0;

  template <class V>
  SIMT_MATH_INLINE static V compute_near_origin(V x) {
    const V square = guarded_square(x);
    return fma(log_by_table(split(x)), polynomial<y0_log_factor>(square),
               polynomial<y0_rest>(square));
  }
};

template <class V>
SIMT_MATH_INLINE V y0f(V x) {
  return compute_bessel_y<BesselY0, y0_table>(x);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(y0f, ONE_BODY, FLOATS_1)
