// Results that C leaves open pass for anyone's function, and still fail for this library's.
#include "tests/support/support.hpp"
#include "verify/verify.hpp"

namespace simt_math::test {
namespace {

const float signaling_nan = float_of(0x7f800001);

struct Evaluation {
  std::string_view function;
  Arguments arguments;
  float result;
};

bool is_allowed_for_anyone(const Evaluation& evaluation) {
  return subject_of_run(evaluation.function, find_function(evaluation.function).arity(), {})
      .allows_result(evaluation.arguments, evaluation.result);
}

TEST(PermittedResults, PassForAnyoneButNotForThisLibrary) {
  for (const Evaluation& each : std::vector<Evaluation>{{"powf", {1, signaling_nan}, nan},
                                                        {"powf", {signaling_nan, 0}, nan},
                                                        {"hypotf", {inf, signaling_nan}, nan},
                                                        {"norm3df", {1, signaling_nan, inf}, nan},
                                                        {"fmaxf", {signaling_nan, 2}, nan},
                                                        {"fmaxf", {0, -0.0f}, -0.0f},
                                                        {"fminf", {0, -0.0f}, 0},
                                                        {"clampf", {nan, 1, 2}, 1},
                                                        {"ilogbf", {nan}, 0x1p31f},
                                                        {"lrintf.high", {0x1p63f}, -0x1p31f},
                                                        {"llroundf.low", {nan}, 7},
                                                        {"frexpf.exponent", {inf}, -1},
                                                        {"remquof.quotient", {-59, 2}, -30},
                                                        {"remquof.quotient", {1, 0}, 5},
                                                        {"isinf", {-inf}, -1},
                                                        {"signbit", {-1}, -0x1p31f},
                                                        {"j1f", {-inf}, 0},
                                                        {"y0f", {-1}, -inf}}) {
    EXPECT_TRUE(is_allowed_for_anyone(each)) << each.function;
    EXPECT_FALSE(target_of(each.function).subject().allows_result(each.arguments, each.result))
        << each.function;
  }
}

TEST(PermittedResults, DoNotCoverWhatCSpecifies) {
  for (const Evaluation& each : std::vector<Evaluation>{{"powf", {1, nan}, nan},
                                                        {"powf", {1, signaling_nan}, 2},
                                                        {"hypotf", {inf, nan}, nan},
                                                        {"copysignf", {1, signaling_nan}, nan},
                                                        {"fmaxf", {nan, 2}, nan},
                                                        {"fmaxf", {0, 0}, -0.0f},
                                                        {"clampf", {0, 1, 2}, 0},
                                                        {"ilogbf", {nan}, 0},
                                                        {"ilogbf", {inf}, -0x1p31f},
                                                        {"lrintf.high", {-0x1p63f}, 0},
                                                        {"frexpf.exponent", {0}, -1},
                                                        {"remquof.quotient", {-59, 2}, 30},
                                                        {"remquof.quotient", {-59, 2}, -26},
                                                        {"isinf", {1}, -1},
                                                        {"isinf", {inf}, 0},
                                                        {"y0f", {1}, -inf}}) {
    EXPECT_FALSE(is_allowed_for_anyone(each)) << each.function << " gave " << each.result;
  }
}

TEST(PermittedResults, PassInSweepsAndSearches) {
  const auto get_high_half = [](float x) { return static_cast<float>(std::llrint(x) >> 32); };
  const auto get_quotient = [](float x, float y) {
    int quotient = 99;
    std::remquo(x, y, &quotient);
    return static_cast<float>(quotient);
  };
  const auto get_negative_infinity = [](float /*x*/) { return -inf; };
  EXPECT_TRUE(passes(sweep(subject_of("llrintf.high", get_high_half), sampled())));
  EXPECT_TRUE(passes(sweep(subject_of("remquof.quotient", get_quotient), sampled())));
  EXPECT_TRUE(passes(sweep(subject_of("y0f", get_negative_infinity), over(-2, -1.9f))));
  EXPECT_TRUE(passes(sweep(subject_of("powf", ::powf), sampled())));
}

TEST(PermittedResults, DoNotHideAWrongResultInTheSameBatch) {
  const auto get_sign = [](float x) { return x == -1.00001f ? 0.0f : -1.0f; };
  const Result result = sweep(subject_of("signbit", get_sign), over(-1.001f, -1));
  EXPECT_EQ(result.verdict(), Verdict::fail);
  EXPECT_EQ(result.findings.correctly_rounded, result.findings.inputs - 1);
}

}  // namespace
}  // namespace simt_math::test
