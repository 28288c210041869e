#include "verify/sweep/extremes.hpp"

#include <algorithm>

namespace simt_math::verify {
namespace {

/// As unsigned numbers the positive floats come first, and as signed ones the negative.
struct Ends {
  std::uint32_t unsigned_low = UINT32_MAX;
  std::uint32_t unsigned_high = 0;
  std::int32_t signed_low = INT32_MAX;
  std::int32_t signed_high = INT32_MIN;
};

SIMT_MATH_WIDEST_VECTORS Ends ends_of(const float* values, int count) {
  auto [unsigned_low, unsigned_high, signed_low, signed_high] = Ends{};
#pragma GCC unroll 2
  for (int i = 0; i < count; ++i) {
    unsigned_low = std::min(unsigned_low, bits_of(values[i]));
    unsigned_high = std::max(unsigned_high, bits_of(values[i]));
    signed_low = std::min(signed_low, bit_cast<std::int32_t>(values[i]));
    signed_high = std::max(signed_high, bit_cast<std::int32_t>(values[i]));
  }
  return {unsigned_low, unsigned_high, signed_low, signed_high};
}

}  // namespace

Extremes extremes_of(const float* values, int count) {
  const Ends ends = ends_of(values, count);
  // Where all have one sign, both orders give the same two floats.
  const auto signed_low = static_cast<std::uint32_t>(ends.signed_low);
  const auto signed_high = static_cast<std::uint32_t>(ends.signed_high);
  return {std::min(ends.unsigned_low & ~sign_bit, signed_low & ~sign_bit),
          std::max(ends.unsigned_high & ~sign_bit, signed_high & ~sign_bit),
          float_of(ends.signed_low < 0 ? ends.unsigned_high : ends.unsigned_low),
          float_of(ends.signed_high < 0 ? signed_low : signed_high)};
}

}  // namespace simt_math::verify
