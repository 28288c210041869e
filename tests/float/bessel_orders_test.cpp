// jnf and ynf at negative orders, high orders, and beyond the highest.
#include <climits>
#include <simt_math/float/jnf.hpp>
#include <simt_math/float/ynf.hpp>

#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

[[gnu::noinline]] float call_jn(int n, float x) { return simt_math::jnf(n, x); }
[[gnu::noinline]] float call_yn(int n, float x) { return simt_math::ynf(n, x); }

int call_mpfr_jn(mpfr_ptr result, mpfr_srcptr n, mpfr_srcptr x, mpfr_rnd_t rounding) {
  return mpfr_jn(result, mpfr_get_si(n, MPFR_RNDN), x, rounding);
}
int call_mpfr_yn(mpfr_ptr result, mpfr_srcptr n, mpfr_srcptr x, mpfr_rnd_t rounding) {
  return mpfr_yn(result, mpfr_get_si(n, MPFR_RNDN), x, rounding);
}

TEST(BesselOrders, TheReferenceRecurrencesAgreeWithMpfr) {
  for (const auto& [function, direct] :
       {std::pair{"jnf", Reference{call_mpfr_jn}}, {"ynf", Reference{call_mpfr_yn}}}) {
    for (const float n : {-301.0f, -2.0f, -1.0f, 0.0f, 1.0f, 7.0f, 129.0f, 1000.0f}) {
      for (const float factor : {0.01f, 0.7f, 0.999f, 1.001f, 3.0f}) {
        const Arguments input = {n, (std::abs(n) + 0.5f) * factor};
        EXPECT_NEAR(find_function(function).reference.exact(input) / direct.exact(input), 1, 1e-15)
            << function << " " << hex(input, 2);
      }
    }
  }
}

TEST(BesselOrders, ANegativeOrderIsReflected) {
  EXPECT_NEAR(call_jn(-1, 1), -0.4400505857449335, 2e-7);
  for (const int n : {1, 2, 3, 130, 131, 65535}) {
    const float sign = n % 2 == 0 ? 1 : -1;
    for (const float x : {0.0f, 0.5f, 140.0f, 70000.0f, inf}) {
      EXPECT_TRUE(same_bits(call_jn(-n, x), sign * call_jn(n, x))) << n << " " << x;
      EXPECT_TRUE(same_bits(call_jn(-n, -x), call_jn(n, x))) << n << " " << x;
      EXPECT_TRUE(same_bits(call_yn(-n, x), sign * call_yn(n, x))) << n << " " << x;
    }
  }
}

// The range runs from where J is zero and Y is infinite, through the turning point.
TEST(BesselOrders, HighOrdersAreWithinTheirBound) {
  Options options;
  for (const float n : {129.0f, 720.0f, -4099.0f, 65536.0f}) {
    for (int step = -14; step <= 2; ++step) {
      options.inputs.push_back(
          {n, std::abs(std::abs(n) + 2.1f * std::cbrt(std::abs(n)) * static_cast<float>(step))});
    }
  }
  for (const char* function : {"jnf", "ynf"}) {
    const Result result = run_check(target_of(function), options);
    EXPECT_TRUE(passes(result));
    EXPECT_NE(as_text(result).find("the error is absolute"), std::string::npos);
  }
}

TEST(BesselOrders, ACertainZeroOrInfinityIsGivenAtEveryOrder) {
  for (const int n : {720, 65537, 1000000, INT_MAX, -65537, INT_MIN}) {
    const float sign = n < 0 && n % 2 != 0 ? -1 : 1;
    for (const float x : {0.0f, 1e-45f, 3.0f, 0.7f * std::abs(static_cast<float>(n))}) {
      EXPECT_TRUE(same_bits(call_jn(n, x), sign * 0)) << n << " " << x;
      EXPECT_TRUE(same_bits(call_yn(n, x), sign * -inf)) << n << " " << x;
    }
    EXPECT_TRUE(same_bits(call_jn(n, inf), sign * 0)) << n;
    EXPECT_TRUE(same_bits(call_yn(n, inf), sign * 0)) << n;
    EXPECT_TRUE(std::isnan(call_jn(n, nan)) && std::isnan(call_yn(n, -1))) << n;
  }
}

TEST(BesselOrders, BeyondTheHighestOrderAnyOtherResultIsNan) {
  for (const int n : {65537, -1000000, INT_MAX}) {
    for (const float factor : {0.999999f, 1.0f, 1e20f}) {
      const float x = factor * std::abs(static_cast<float>(n));
      EXPECT_TRUE(std::isnan(call_jn(n, x)) && std::isnan(call_yn(n, x))) << n << " " << x;
    }
  }
}

TEST(BesselOrders, TheLastCertainZeroIsZeroInMpfr) {
  for (const int n : {2, 40, 70000, 300000}) {
    float low = 0;
    auto high = static_cast<float>(n);
    for (int i = 0; i < 100; ++i) {
      const float middle = (low + high) / 2;
      (call_jn(n, middle) == 0 ? low : high) = middle;
    }
    const Arguments input = {static_cast<float>(n), low};
    EXPECT_LE(find_function("jnf").reference.exact(input), 0x1.0001p-150) << n;
    EXPECT_LT(find_function("ynf").reference.exact(input), -0x1p128) << n;
  }
}

}  // namespace
}  // namespace simt_math::test
