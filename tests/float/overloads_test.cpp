// What a caller may write, and what must not compile.
#include <cfenv>
#include <functional>
#include <limits>
#include <simt_math/lockstep/warp.hpp>
#include <simt_math/simt_math.hpp>
#include <type_traits>

#include "tests/support/support.hpp"

namespace {

using Float4 = float __attribute__((vector_size(16)));
using Float2 = float __attribute__((vector_size(8)));
using simt_math::lockstep::Warp;
using simt_math::test::same_bits;

template <class T, class = void>
constexpr bool qualified_call_compiles = false;
template <class T>
constexpr bool qualified_call_compiles<T, decltype(void(simt_math::atanf(T{})))> = true;

static_assert(qualified_call_compiles<double> && qualified_call_compiles<Warp>);
static_assert(!qualified_call_compiles<const float*>);
static_assert(!std::is_constructible_v<bool, simt_math::lane::MaskOf<Warp>>, "no branch on a lane");

namespace user {
using namespace simt_math;

template <class T, class = void>
constexpr bool unqualified_call_compiles = false;
template <class T>
constexpr bool unqualified_call_compiles<T, decltype(void(atanf(T{})))> = true;

static_assert(!unqualified_call_compiles<float> && !unqualified_call_compiles<int>,
              "the C library's function must not win silently");
static_assert(unqualified_call_compiles<Warp>);
}  // namespace user

TEST(Overloads, ScalarArgumentsConvertToFloat) {
  static_assert(std::is_same_v<decltype(simt_math::fast::atan2f(1, 2.0)), float>);
  EXPECT_TRUE(same_bits(simt_math::atan2f(1, 2.0), simt_math::atan2f(1.0f, 2.0f)));
  EXPECT_TRUE(same_bits(simt_math::cbrtf(27), 3));
}

template <class Real>
void expect_classification_without_narrowing(Real largest, Real smallest) {
  const auto infinity = static_cast<Real>(std::numeric_limits<float>::infinity());
  const auto nan = static_cast<Real>(std::numeric_limits<float>::quiet_NaN());
  std::feclearexcept(FE_ALL_EXCEPT);
  for (const Real x : {largest, smallest, Real(0)}) {
    EXPECT_TRUE(simt_math::isfinite(x) && simt_math::fast::isfinite(-x));
    EXPECT_FALSE(simt_math::isinf(x) || simt_math::isnan(x));
    EXPECT_TRUE(simt_math::signbit(-x) && !simt_math::signbit(x));
  }
  EXPECT_EQ(std::fetestexcept(FE_OVERFLOW | FE_UNDERFLOW), 0);
  EXPECT_TRUE(simt_math::isinf(infinity) && simt_math::isinf(-infinity));
  EXPECT_FALSE(simt_math::isfinite(infinity) || simt_math::isnan(infinity));
  EXPECT_TRUE(simt_math::isnan(nan));
  EXPECT_FALSE(simt_math::isfinite(nan) || simt_math::isinf(nan));
}

TEST(Overloads, ClassificationDoesNotNarrowToFloat) {
  using LongDouble = std::numeric_limits<long double>;
  expect_classification_without_narrowing(1e300, 5e-324);
  expect_classification_without_narrowing(LongDouble::max(), LongDouble::denorm_min());
#if defined(__SIZEOF_FLOAT128__)
  expect_classification_without_narrowing<__float128>(LongDouble::max(), LongDouble::denorm_min());
#endif
  const double large = 1e300;
  EXPECT_TRUE(simt_math::isfinite(std::cref(large)));
  EXPECT_TRUE(simt_math::isfinite(1) && simt_math::signbit(-1LL));
}

TEST(Overloads, ScalarsGoToEveryLaneOfAVector) {
  const Float4 x = {-1, 0, 0.5f, 3};
  const Float4 second_fixed = simt_math::atan2f(x, 2);
  const Float4 first_fixed = simt_math::atan2f(-0.0, x);
  for (int i = 0; i < 4; ++i) {
    EXPECT_TRUE(same_bits(second_fixed[i], simt_math::atan2f(x[i], 2)));
    EXPECT_TRUE(same_bits(first_fixed[i], simt_math::atan2f(-0.0f, x[i])));
  }
}

TEST(Overloads, VectorsWithNoBackendGoLaneByLane) {
  const Float2 roots = simt_math::cbrtf(Float2{8, -64});
  EXPECT_EQ(roots[0], 2);
  EXPECT_EQ(roots[1], -4);
}

TEST(Overloads, ScalarsGoToEveryLaneOfAWarp) {
  std::array<float, Warp::lanes> values{};
  values.back() = 3;
  simt_math::atan2f(Warp::load(values.data()), -2.0).store(values.data());
  EXPECT_TRUE(same_bits(values.front(), simt_math::atan2f(0, -2)));
  EXPECT_TRUE(same_bits(values.back(), simt_math::atan2f(3, -2)));
}

}  // namespace
