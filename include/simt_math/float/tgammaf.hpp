// Γ(x) = Γ(1 + x)/x above zero, and π/(Γ(1 + |x|)·sin πx) below (core/gamma.hpp).
#pragma once

#include "core/exp.hpp"
#include "core/gamma.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V tgammaf(V x) {
  // Beyond the clamp the result is infinite or zero.
  const V a = min_ordered(abs(x), 48.0f);
  const auto logarithm = normalised(compute_log_factorial(a));
  const auto power = exp_of<FloatFloat<V>>(times_exactly(logarithm, copysign(1.0f, x)));
  const auto tiny = a < 0x1p-100f;
  const auto divisor = gamma_divisor(select(tiny, x * 0x1p50f, min_ordered(x, 48.0f)));
  const V y = rounded(Scaled<FloatFloat<V>, V>{quotient(power.value, divisor),
                                               power.k + select(tiny, 50.0f, 0.0f)});

  const auto undefined = !((x > 0.0f) | (rint(x) < x) | (rint(x) > x));
  return select(undefined, select(x == 0.0f, special_reciprocal(x), not_a_number<V>()), y);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(tgammaf, ONE_BODY, FLOATS_1)
