// Errors, counted by size.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace simt_math::verify {

/// In ULP. A bin ends at its edge, included, and the last bin has no end. Each edge fits in a
/// double's top 16 bits, which are all that a tile compares.
inline constexpr std::array histogram_edges = {0.5, 0.625, 0.75, 0.875, 1.0,    1.5,    2.0,   3.0,
                                               4.0, 8.0,   16.0, 64.0,  0x1p10, 0x1p16, 0x1p22};

using Histogram = std::array<std::uint64_t, histogram_edges.size() + 1>;

inline std::size_t bin_of(double error) {
  return std::lower_bound(histogram_edges.begin(), histogram_edges.end(), error) -
         histogram_edges.begin();
}

}  // namespace simt_math::verify
