// What one quick pass tells about many floats. Most later passes can then be skipped.
#pragma once

#include "verify/floats.hpp"

namespace simt_math::verify {

struct Extremes {
  /// The bits of the least and the greatest magnitude, where NaN is above infinity.
  std::uint32_t least = 0;
  std::uint32_t greatest = 0;
  /// The ends in the order of `rank_of`.
  float lowest = 0;
  float highest = 0;

  [[nodiscard]] bool all_nan() const { return least > infinity_bits; }
  [[nodiscard]] bool all_alike() const { return all_nan() || bits_of(lowest) == bits_of(highest); }
  [[nodiscard]] bool all_finite_and_nonzero() const {
    return least != 0 && greatest < infinity_bits;
  }
};

Extremes extremes_of(const float* values, int count);

}  // namespace simt_math::verify
