// cosh x = (e^a + e^−a)/2, with a = |x| (core/hyperbolic.hpp). The fast tier divides for e^−a.
#pragma once

#include "core/fast_exp.hpp"
#include "core/hyperbolic.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V coshf(V x) {
  // Near zero the slopes of the two exponentials cancel. They do so here before anything is rounded,
  // or the rounding errors would exceed the step from one float to the next and break monotonicity.
  const auto [rising, falling, even, odd_over_r, r] = reduce_hyperbolic(abs(x));
  const auto sum = ordered_sum(rising, falling);
  return (sum.high + fma(rising - falling, odd_over_r * r, fma(sum.high, even, sum.low))) * 2.0f;
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V coshf(V x) {
  if constexpr (V::Backend::special_function_unit) {
    // e^a/2 = 2^k·e^(r − ln 2), where taking 1 from k keeps 2^k finite as long as cosh is.
    const V a = abs(x);
    const V k = min_ordered(fma(a, log2_e, -1.0f), exp2_limit);
    const V power = fast_exp2(k);
    const V half = fma(power, exp_remainder(a - short_ln2, k) - short_ln2_rest, power);
    return select(a == 0.0f, 1.0f, fma(fast_rcp(half), 0.25f, half));
  } else {
    const auto [shifted, k, r] = reduce_exp(at_most(abs(x), hyperbolic_limit));
    const V power = lookup<cosh_table>(bits(shifted)).first;
    const V rising = from_bits(bits(power) + whole_part_as_exponent<16>(shifted));
    const V quarter = fma(rising, fma(polynomial<exp_series>(r), r, underflow_guard), rising);
    return fma(quarter, 2.0f, ieee_div(0.125f, min_ordered(quarter, 0x1p60f)));
  }
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(coshf, TWO_BODIES, FLOATS_1)
