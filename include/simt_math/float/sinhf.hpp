// sinh x = ±(e^a − e^−a)/2, with a = |x| (core/hyperbolic.hpp), and a series below 1, where that
// cancels. The fast tier takes whole powers of two off both terms, and needs no table.
#pragma once

#include "core/expm1.hpp"
#include "core/hyperbolic.hpp"

namespace simt_math::body {

// (sinh a − a)/a³, in a².
// recipe: fit(sinh(x), x, [|3, 5, 7, 9|], [2^-20; 1])
inline constexpr float wide_sinh_series[] = {0x1.555556p-3f, 0x1.1110eap-7f, 0x1.a01c22p-13f,
                                             0x1.76771ep-19f};

// (sinh r − r)/r³ and (cosh r − 1)/r², in r², for |r| ≤ ln 2/2.
// recipe: fit(sinh(x), x, [|3, 5|], [2^-20; 0.347])
inline constexpr float sinh_series[] = {0x1.5554bp-3f, 0x1.1227c4p-7f};
// recipe: fit(cosh(x), 1, [|2, 4, 6|], [2^-20; 0.347])
inline constexpr float cosh_series[] = {0x1p-1f, 0x1.5554e4p-5f, 0x1.6d516ap-10f};

namespace precise {

template <class V>
SIMT_MATH_INLINE V sinhf(V x) {
  const V a = abs(x);
  const V square = guarded_square(a);
  const V near_value = fma(square * polynomial<wide_sinh_series>(square), a, a);

  const auto [rising, falling, even, odd_over_r, r] = reduce_hyperbolic(a);
  const V decaying = fma(falling, fnma(odd_over_r, r, even), falling);
  const V far_value = (rising + fms(rising, fma(odd_over_r, r, even), decaying)) * 2.0f;
  return copysign(select(a < 1.0f, near_value, far_value), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V sinhf(V x) {
  const V a = at_most(abs(x), hyperbolic_limit);
  const V k = rint(fma(a, log2_e, underflow_guard));
  const V r = exp_remainder(a, k);
  const V rising = quarter_power_of_two(k);
  const V falling = quarter_power_of_two(-min_ordered(k, 40.0f));
  const V difference = rising - falling;
  const V sum = rising + falling;

  const V square = guarded_square(r);
  const V odd = fma(square * polynomial<sinh_series>(square), r, r);
  const V y = fma(difference, square * polynomial<cosh_series>(square), fma(sum, odd, difference));
  return copysign(select(k == 0.0f, odd, y + y), x);
}

}  // namespace fast
}  // namespace simt_math::body

SIMT_MATH_PUBLISH(sinhf, TWO_BODIES, FLOATS_1)
