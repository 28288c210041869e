// x^y = ±e^(y·ln |x|). The exponent reaches 104, so the logarithm is carried to 2^-33.
//
// Zero and infinite x enter as infinite logarithms, and infinite y as a huge even number. The clamp of
// the exponent then gives their zeros and infinities.
#pragma once

#include "core/exp.hpp"
#include "core/log.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V powf(V x, V y) {
  const V a = abs(x);
  const V power = clamp_magnitude(y, 0x1p40f);
  // A negative base stays so unless the power is whole, and has NaN for its logarithm. For y = 0 the
  // base is 1, because an infinite logarithm times zero would raise FE_INVALID.
  const auto is_zero_power = y == 0.0f;
  const V base =
      select(is_zero_power, 1.0f, select((rint(power) == power) | (a == plus_infinity<V>()), a, x));
  // An instruction that splits subnormals gives zero the exponent −inf, which would raise it too.
  const auto logarithm =
      extended_log(V::Backend::splits_subnormals ? select(a == 0.0f, 1.0f, a) : a);
  const V high = override_as_logarithm(logarithm.high, base) * power;
  const V clamped = clamp_magnitude(high, exp_limit);
  const V low = fma(logarithm.low, power, fms(logarithm.high, power, clamped));
  const V magnitude =
      rounded(exp_of<V>(FloatFloat<V>{clamped, select(abs(high) < exp_limit, low, 0.0f)}));
  const auto odd = abs(fnma(rint(power * 0.5f), 2.0f, power)) == 1.0f;
  return select(is_zero_power | (x == 1.0f), 1.0f, copysign(magnitude, select(odd, x, 0.0f)));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(powf, ONE_BODY, FLOATS_2)
