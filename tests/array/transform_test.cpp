// What users compile themselves over arrays: `transform`, and a device thread's share of a call.
#include <gtest/gtest.h>

#include <csignal>
#include <numeric>
#include <simt_math/array/group.hpp>
#include <simt_math/transform.hpp>

#include "tests/array/guarded.hpp"

namespace simt_math::test {
namespace {

float* counting(const Guarded& room, std::size_t n) {
  auto* const x = room.last<float>(n);
  std::iota(x, x + n, -20.0f);
  return x;
}

TEST(Transform, RunsAnExpressionAtAnyLengthAndInPlace) {
  const Guarded room(8192);
  const float gain = 0.3f;
  for (const std::size_t n : {0, 1, 3, 4, 9, 63, 64, 65, 1031}) {
    float* const x = counting(room, n);
    transform(x, x, n, [=](auto v) { return gain * simt_math::cbrtf(v / 8) + 1; });
    for (std::size_t i = 0; i < n; ++i) {
      const float product =
          simt_math::fmaf(gain, simt_math::cbrtf((static_cast<float>(i) - 20) / 8), 0);
      ASSERT_EQ(x[i], product + 1) << i << " of " << n;
    }
  }
}

TEST(Transform, MixesElementTypes) {
  const Half halves[] = {{0x3c00}, {0x4000}, {0xc200}};  // 1, 2, −3
  const int exponents[] = {0, 3, 1};
  const float addends[] = {0.5f, 1, 2};
  Bfloat16 y[3] = {};
  transform(halves, exponents, addends, y, 3,
            [](auto x, auto n, auto b) { return select(x < 0, b, simt_math::ldexpf(x, n) + b); });
  EXPECT_EQ((std::array<int, 3>{y[0].bits, y[1].bits, y[2].bits}),
            (std::array{0x3fc0, 0x4188, 0x4000}));
}

TEST(Transform, OverlappingOperandsMatchMemmove) {
  constexpr std::size_t n = 1000;
  const auto add = [](auto a, auto b) { return a + b; };
  for (const int shift : {-300, -1, 1, 5, 300}) {
    const Guarded memory(8192);
    float* const x = counting(memory, 2 * n) + n / 2;
    const std::vector<float> original(x, x + n + 1);
    const int second_offset = shift > 0 ? 1 : 0;
    transform(x, x + second_offset, x + shift, n, add);
    for (std::size_t i = 0; i < n; ++i) {
      ASSERT_EQ((x + shift)[i], original[i] + original[i + second_offset]) << i << ", " << shift;
    }
  }
}

TEST(Transform, NarrowsAndWidensInPlace) {
  constexpr int n = 270;
  const Guarded memory(4096);
  float* const x = counting(memory, n);
  const auto identity = [](auto value) { return value; };
  transform(x, reinterpret_cast<Bfloat16*>(x), n, identity);
  transform(reinterpret_cast<Bfloat16*>(x), x, n, identity);
  for (int i = 0; i < n; ++i) {
    ASSERT_EQ(x[i], i - 20);
  }
}

TEST(TransformDeathTest, UnsafeOverlapNamesTheOperands) {
  float x[10] = {};
  EXPECT_EXIT(transform(x + 2, x, x + 1, 8, [](auto a, auto b) { return a + b; }),
              testing::KilledBySignal(SIGABRT), "transform.* input b .* ascending.* input a ");
}

struct Difference {
  float operator()(float a, float b) const { return a - b; }
};

TEST(DeviceGroups, CoverEachElementOnceAtAnyAlignment) {
  const Guarded inputs(256);
  for (std::ptrdiff_t n = 1; n < 20; ++n) {
    for (int place = 0; place < 4; ++place) {
      const float* const x = counting(inputs, n);
      alignas(16) std::array<float, 32> room{};
      float* const y = room.data() + 4 + place;
      for (std::ptrdiff_t thread = 0; thread < 8; ++thread) {
        lane::Group{4 * thread - lane::Group::offset_for(y), n}.run(
            lane::Assign<Difference, 1>{}, Operand<float>(x), Operand<float>(100), y);
      }
      for (std::ptrdiff_t i = -4; i < n + 4; ++i) {
        ASSERT_EQ(y[i], i < 0 || i >= n ? 0 : x[i] - 100) << i << " of " << n;
      }
    }
  }
}

}  // namespace
}  // namespace simt_math::test
