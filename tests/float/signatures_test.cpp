// Functions that take or give more than floats: on scalars, on vectors and on a warp.
#include <climits>
#include <simt_math/lockstep/warp.hpp>
#include <simt_math/simt_math.hpp>

#include "tests/support/support.hpp"

namespace {

using Float4 = float __attribute__((vector_size(16)));
using Float2 = float __attribute__((vector_size(8)));
using Int4 = int __attribute__((vector_size(16)));
using Int2 = int __attribute__((vector_size(8)));
using simt_math::lane::bit_cast;
using simt_math::lockstep::Warp;
using simt_math::test::inf;

constexpr float not_a_number = simt_math::test::nan;

float first_lane(const Warp& warp) {
  std::array<float, Warp::lanes> values{};
  warp.store(values.data());
  return values[0];
}

TEST(Signatures, SecondResultsGoThroughPointers) {
  float sine = 0;
  float cosine = 0;
  simt_math::sincosf(2, &sine, &cosine);
  EXPECT_EQ(sine, simt_math::sinf(2));
  EXPECT_EQ(cosine, simt_math::cosf(2));

  float whole = 0;
  EXPECT_EQ(simt_math::modff(-2.75f, &whole), -0.75f);
  EXPECT_EQ(whole, -2);
  int integer = 0;
  EXPECT_EQ(simt_math::frexpf(48, &integer), 0.75f);
  EXPECT_EQ(integer, 6);
  EXPECT_EQ(simt_math::fast::remquof(-7, 2, &integer), 1);
  EXPECT_EQ(integer, -4);
}

TEST(Signatures, IntegersAndLongsReachTheirEnds) {
  EXPECT_EQ(simt_math::ilogbf(inf), INT_MAX);
  EXPECT_EQ(simt_math::ilogbf(0), INT_MIN);
  EXPECT_EQ(simt_math::ldexpf(1e-40f, INT_MAX), inf);
  EXPECT_EQ(simt_math::scalbnf(1e38f, INT_MIN), 0);
  EXPECT_EQ(simt_math::scalblnf(3, -1), 1.5f);
  EXPECT_EQ(simt_math::scalblnf(1, 1L << 32), inf);
  EXPECT_EQ(simt_math::scalblnf(1, 1L << 31), inf);
  EXPECT_EQ(simt_math::scalblnf(1, LONG_MIN), 0);
  EXPECT_EQ(simt_math::lrintf(-2.5f), -2);
  EXPECT_EQ(simt_math::lroundf(-2.5f), -3);
  EXPECT_EQ(simt_math::llrintf(-0x1.8p40f), -(3LL << 39));
  EXPECT_EQ(simt_math::llroundf(1e19f), LLONG_MAX);
  EXPECT_EQ(simt_math::llrintf(not_a_number), LLONG_MIN);
  EXPECT_EQ(simt_math::jnf(1, 2), simt_math::j1f(2));
  EXPECT_TRUE(simt_math::isinf(simt_math::ynf(INT_MAX, 2)));
}

template <class Floats, class Ints>
void expect_integer_and_mask_vectors() {
  const Floats x = {48, -inf};
  auto exponents = simt_math::ilogbf(x);
  EXPECT_EQ(bit_cast<Ints>(exponents)[0], 5);
  EXPECT_EQ(bit_cast<Ints>(exponents)[1], INT_MAX);
  EXPECT_EQ(simt_math::ldexpf(x, exponents)[0], 48 * 32);
  EXPECT_EQ(simt_math::ldexpf(x, -4)[0], 3);
  EXPECT_EQ(simt_math::frexpf(x, &exponents)[0], 0.75f);
  EXPECT_EQ(bit_cast<Ints>(exponents)[0], 6);
  EXPECT_EQ(simt_math::remquof(x, 7, &exponents)[0], -1);
  EXPECT_EQ(bit_cast<Ints>(exponents)[0], 7);

  const auto infinite = bit_cast<Ints>(simt_math::isinf(x));
  EXPECT_EQ(infinite[0], 0);
  EXPECT_EQ(infinite[1], -1);

  Floats sine{};
  Floats cosine{};
  simt_math::sincospif(x, &sine, &cosine);
  EXPECT_EQ(sine[0], 0);
  EXPECT_EQ(cosine[0], 1);
  EXPECT_EQ(simt_math::clampf(x, 0, 10.0)[0], 10);
}

TEST(Signatures, VectorsGetVectorsOfIntegersAndMasks) {
  expect_integer_and_mask_vectors<Float4, Int4>();
  expect_integer_and_mask_vectors<Float2, Int2>();
}

TEST(Signatures, WarpsGetLanesOfIntegersAndMasks) {
  const Warp x = -6.0f;
  EXPECT_EQ(first_lane(to_float(simt_math::ilogbf(x))), 2);
  EXPECT_EQ(first_lane(select(simt_math::signbit(x), 1.0f, 0.0f)), 1);
  EXPECT_EQ(first_lane(simt_math::scalblnf(x, simt_math::lrintf(Warp(-1.2f)))), -3);
  const std::array<Warp, 2> legs = {Warp(3), Warp(-4)};
  EXPECT_EQ(first_lane(simt_math::normf(2, legs.data())), 5);
}

TEST(Signatures, NormsOfAnyLengthStayBelowOneUlp) {
  EXPECT_EQ(simt_math::normf(0, nullptr), 0);
  EXPECT_EQ(simt_math::rnormf(0, nullptr), inf);
  for (const int count : {1, 2, 7, 1000, 65536, 65537, 200000}) {
    for (const float size : {1e-30f, 1.0f, 1e30f}) {
      std::vector<float> values(count);
      long double sum = 0;
      for (int i = 0; i < count; ++i) {
        values[i] = size * static_cast<float>(simt_math::verify::scramble(i) % 1000003 + 1) / 1e6f;
        sum += static_cast<long double>(values[i]) * values[i];
      }
      const auto expect_beside = [](float result, long double exact) {
        EXPECT_LT(std::nextafter(result, 0.0f), exact);
        EXPECT_GT(std::nextafter(result, inf), exact);
      };
      expect_beside(simt_math::normf(count, values.data()), std::sqrt(sum));
      expect_beside(simt_math::rnormf(count, values.data()), 1 / std::sqrt(sum));
    }
  }
}

}  // namespace
