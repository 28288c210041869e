// A wrong bit of an integer result must survive its conversion to a column of floats.
#include <gtest/gtest.h>

#include <climits>
#include <simt_math/lane/backend/portable.hpp>

#include "float/view.hpp"

namespace simt_math::kernels {
namespace {

/// Returns the bits of its argument as an int.
struct BitsEntry {
  template <class V>
  static auto run(const V& x) {
    return bits(x);
  }
};

float convert_in_lanes(std::int32_t value) {
  const lane::Float<lane::Portable> argument(lane::bit_cast<float>(value));
  float result = 0;
  View<BitsEntry, -1, Shape::separately, 0>::run(argument).store(&result);
  return result;
}

TEST(IntegerResults, EveryFlippedBitChangesTheColumn) {
  for (const std::int32_t expected :
       {0, -1, 5, 1 << 24, -(1 << 24), 0xffffff << 7, -(0x800001 << 3), INT_MIN, INT_MAX}) {
    EXPECT_EQ(to_column(expected, 0), static_cast<float>(expected));
    EXPECT_EQ(convert_in_lanes(expected), static_cast<float>(expected));
    for (int bit = 0; bit < 32; ++bit) {
      const auto wrong = static_cast<std::int32_t>(expected ^ 1U << bit);
      EXPECT_NE(to_column(wrong, 0), to_column(expected, 0)) << wrong;
      EXPECT_EQ(convert_in_lanes(wrong), to_column(wrong, 0)) << wrong;
    }
  }
}

TEST(IntegerResults, EveryFlippedBitOfALongChangesItsHalf) {
  for (const long long expected : {3LL << 29, -(0xffffffLL << 20), LLONG_MIN, LLONG_MAX}) {
    for (int bit = 0; bit < 64; ++bit) {
      const auto wrong = static_cast<long long>(expected ^ 1ULL << bit);
      EXPECT_NE(to_column(wrong, bit / 32), to_column(expected, bit / 32)) << wrong;
    }
  }
}

}  // namespace
}  // namespace simt_math::kernels
