// Checks your own functions from GoogleTest. Link it with simt_math::verify.
#include <gtest/gtest.h>

#include <cmath>
#include <simt_math/verify/verify.hpp>

namespace verify = simt_math::verify;

namespace {

float my_rsqrt(float x) { return 1 / std::sqrt(x); }

float my_softsign(float x) {
  return std::isinf(x) ? std::copysign(1.0f, x) : x / (1 + std::abs(x));
}

/// x/(1 + |x|). The result has 128 bits, so it can hold the steps too.
int exact_softsign(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  if (mpfr_inf_p(x)) {
    return mpfr_set_si(result, mpfr_sgn(x), rounding);
  }
  mpfr_abs(result, x, rounding);
  mpfr_add_ui(result, result, 1, rounding);
  return mpfr_div(result, x, result, rounding);
}

// A function that `simt-ulp list` names needs no reference.
TEST(MyRsqrt, IsWithinOneAndAHalfUlpFromOneToFour) {
  verify::Subject subject = verify::subject_of("rsqrtf", my_rsqrt);
  subject.rules.bound = 1.5;
  verify::Options options;
  options.range = {1, 4};
  const verify::Result result = verify::sweep(subject, options);
  EXPECT_TRUE(result.passed()) << result;
}

TEST(MySoftsign, IsWithinTwoUlpOnASample) {
  verify::Subject subject = verify::subject_of("softsign", exact_softsign, my_softsign);
  subject.rules.bound = 2;
  subject.rules.parity = verify::Parity::odd;
  verify::Options options;
  options.sample = true;  // without this line, all 2^32 inputs
  const verify::Result result = verify::sweep(subject, options);
  EXPECT_TRUE(result.passed()) << result;
  EXPECT_EQ(result.findings[verify::Flaw::asymmetric].count, 0U) << result;
}

}  // namespace
