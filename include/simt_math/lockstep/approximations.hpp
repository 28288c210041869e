// Models of a device's approximations: the exact value, pushed to an end of the error that PTX
// documents. A bound that holds at every end does not rest on one chip's tables.
#pragma once

#include <cmath>

#include "../lane/primitives.hpp"
#include "machine.hpp"

namespace simt_math::lockstep {

namespace op = lane::op;

/// The gap between the floats around a normal value; at a power of two, the smaller one. Zero
/// for a value that is flushed anyway.
SIMT_MATH_INLINE double ulp_at(double value) {
  constexpr std::uint64_t exponent_field = 0x7ffULL << 52;
  const std::uint64_t just_below = lane::bit_cast<std::uint64_t>(value) - 1;
  return std::fabs(value) < lane::smallest_normal
             ? 0
             : lane::bit_cast<double>(just_below & exponent_field) * 0x1p-23;
}

SIMT_MATH_INLINE float flushed(float x) {
  const auto pattern = lane::bit_cast<unsigned>(x);
  return lane::bit_cast<float>((pattern & lane::exponent_field) == 0 ? pattern & lane::sign_bit
                                                                     : pattern);
}

/// The float furthest from `centre` in the direction of `push`, and no further than `error`.
/// Infinities and NaN are exact on the device.
SIMT_MATH_INLINE float pushed(double centre, double error, Push push) {
  const auto nearest = static_cast<float>(centre);
  const unsigned field = lane::bit_cast<unsigned>(nearest) & lane::exponent_field;
  if (push == Push::nearest || error == 0 || field == lane::exponent_field) {
    return flushed(nearest);
  }
  const auto end = static_cast<float>(centre + static_cast<int>(push) * error);
  const unsigned inward =
      lane::bit_cast<unsigned>(end) + (std::fabs(end) > std::fabs(nearest) ? -1 : 1);
  return flushed(std::fabs(end - centre) > error && end != nearest ? lane::bit_cast<float>(inward)
                                                                   : end);
}

SIMT_MATH_INLINE float approximate(op::fast_rcp, float x) {
  const double exact = 1.0 / flushed(x);
  return pushed(exact, ulp_at(exact), machine.approximations.rcp);
}

SIMT_MATH_INLINE float approximate(op::fast_sqrt, float x) {
  const double exact = std::sqrt(static_cast<double>(flushed(x)));
  return pushed(exact, exact * 0x1p-23, machine.approximations.sqrt);
}

SIMT_MATH_INLINE float approximate(op::fast_rsqrt, float x) {
  const double exact = 1 / std::sqrt(static_cast<double>(flushed(x)));
  return pushed(exact, std::fabs(exact) * std::exp2(-22.9), machine.approximations.sqrt);
}

SIMT_MATH_INLINE float approximate(op::fast_exp2, float x) {
  if ((lane::bit_cast<unsigned>(x) & lane::exponent_field) == 0) {
    return 1;
  }
  const double exact = std::exp2(static_cast<double>(x));
  return pushed(static_cast<float>(exact), 2 * ulp_at(exact), machine.approximations.exp2);
}

SIMT_MATH_INLINE float approximate(op::fast_log2, float x) {
  const double exact = std::log2(static_cast<double>(flushed(x)));
  return pushed(exact, 0x1p-22 * std::fmax(1.0, std::fabs(exact)), machine.approximations.log2);
}

}  // namespace simt_math::lockstep
