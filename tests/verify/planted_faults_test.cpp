// A verifier is only as good as the faults that it catches. Each test spoils a right function.
#include <atomic>

#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

Subject wrong_at(std::string_view function, float input, float result) {
  return spoiled(function, [=](const Arguments& x, float right) {
    return bits_of(x[0]) == bits_of(input) ? result : right;
  });
}

Findings failing(const Subject& subject, const Options& options) {
  Findings findings = check(subject, options);
  EXPECT_EQ(verdict_of(findings, subject.rules), Verdict::fail);
  return findings;
}

/// The nearest float that is 1 ULP or more above the exact value.
float just_too_high(std::string_view function, float x) {
  const double exact = find_function(function).reference.exact({x});
  const auto nearest = static_cast<float>(exact);
  return std::nextafter(nearest < exact ? std::nextafter(nearest, inf) : nearest, inf);
}

TEST(PlantedFault, OneWrongResultAmongAllInputs) {
  const float x = -123.456f;
  const Findings findings = failing(wrong_at("atanf", x, just_too_high("atanf", x)), {});
  EXPECT_EQ(findings.inputs, std::uint64_t{1} << 32);
  ASSERT_TRUE(findings.worst());
  EXPECT_EQ(findings.worst()->arguments[0], x);
  EXPECT_LT(findings.worst()->error, 2);
}

TEST(PlantedFault, OneWrongResultUnderEachKindOfReference) {
  const std::vector<std::pair<std::string_view, float>> places = {
      {"expf", 1e-30f},        // constant
      {"expf", -100},          // subnormal
      {"cospif", 1234.567f},   // identity
      {"logf", 1 + 0x1p-22f},  // beside a zero
      {"cbrtf", 64},           // exactly a power of two
      {"sinf", 1e22f},         // angle addition
      {"tgammaf", -7.3f},      // reflection
      {"atanf", 1e-41f}};
  for (const auto& [function, x] : places) {
    const Subject subject = wrong_at(function, x, just_too_high(function, x));
    const Findings findings = failing(subject, over(x - std::abs(x) / 8, x + std::abs(x) / 8));
    ASSERT_TRUE(findings.worst());
    EXPECT_EQ(findings.worst()->arguments[0], x) << function;
  }
}

TEST(PlantedFault, OneUlpBelowAnExactPowerOfTwo) {
  for (const float root : {0x1p-20f, 2.0f, 0x1p13f}) {
    const float x = root * root * root;
    failing(wrong_at("cbrtf", x, std::nextafter(root, 0.0f)), over(x / 2, x * 2));
  }
}

void expect_one_wrong_special(Flaw flaw, std::string_view function, float x, float result,
                              const Options& options) {
  const Findings findings = failing(wrong_at(function, x, result), options);
  EXPECT_EQ(findings.wrong_specials(), 1U) << function;
  ASSERT_TRUE(findings[flaw].first);
  EXPECT_EQ(bits_of(findings[flaw].first->arguments[0]), bits_of(x));
}

TEST(PlantedFault, AWrongZero) {
  expect_one_wrong_special(Flaw::wrong_zero_sign, "atanf", -0.0f, 0.0f, over(-1e-40f, 1e-40f));
  expect_one_wrong_special(Flaw::wrong_zero_sign, "cospif", 1000.5f, -0.0f, over(1000, 1001));
  expect_one_wrong_special(Flaw::wrong_zero_sign, "expf", -1000, -0.0f, over(-1001, -999));
}

TEST(PlantedFault, ALostNan) {
  expect_one_wrong_special(Flaw::lost_nan, "expf", float_of(0xffc12345), 0, {});
  expect_one_wrong_special(Flaw::lost_nan, "logf", -3.3f, -inf, over(-4, -3));
}

TEST(PlantedFault, ASpuriousNanOrAMissedOverflow) {
  expect_one_wrong_special(Flaw::spurious_nan, "logf", 3.3f, nan, over(3, 4));
  expect_one_wrong_special(Flaw::missed_overflow, "expf", 1000, std::numeric_limits<float>::max(),
                           over(999, 1001));
}

TEST(PlantedFault, AMissedZeroOrLimit) {
  expect_one_wrong_special(Flaw::missed_zero, "logf", 1, 1e-9f, over(0.9f, 1.1f));
  expect_one_wrong_special(Flaw::inexact_limit, "expf", 0, 1 - 0x1p-24f, over(0, 1e-40f));
  expect_one_wrong_special(Flaw::inexact_limit, "expf", 0, 0, over(0, 1e-40f));
}

TEST(PlantedFault, AnEarlyOverflowOrUnderflow) {
  expect_one_wrong_special(Flaw::early_overflow, "expf", 88.5f, inf, over(88, 89));
  expect_one_wrong_special(Flaw::early_underflow, "expf", -100, 0, over(-104, -99));
}

TEST(PlantedFault, ABreakOfSymmetryFailsOnlyWhereItIsPromised) {
  Subject subject = wrong_at("atanf", -1e-42f, std::nextafter(-1e-42f, 0.0f));
  const Findings findings = failing(subject, over(-1e-41f, 2e-41f));
  const Tally& breaks = findings[Flaw::asymmetric];
  EXPECT_EQ(breaks.count, 1U);
  ASSERT_TRUE(breaks.first);
  EXPECT_EQ(breaks.first->arguments[0], 1e-42f);
  subject.rules.strict = false;
  EXPECT_EQ(verdict_of(findings, subject.rules), Verdict::pass);
}

TEST(PlantedFault, OneBreakOfMonotonicityWhereverItLies) {
  const std::vector<std::pair<std::string_view, float>> places = {
      {"expf", 0x1.3p-100f},      // where a double cannot see the slope
      {"expf", 0x1.200002p-30f},  // within a tile
      {"expf", 0x1.201p-30f},     // between tiles
      {"expf", 0x1.2p-30f},       // between spans
      {"expf", 0x1.200ffep-30f},  // at a tile's last step
      {"sinf", 14.1372f}};        // under an identity
  for (const auto& [function, x] : places) {
    const float right = target_of(function).subject()({x});
    const float lower = right - 0x1p-22f;
    const Options options = over(float_of(bits_of(x) - 4096), float_of(bits_of(x) + 4096));
    const Tally breaks = check(wrong_at(function, x, lower), options)[Flaw::not_monotonic];
    EXPECT_EQ(breaks.count, 1U) << hex(x);
    EXPECT_EQ(check(target_of(function).subject(), options)[Flaw::not_monotonic].count, 0U);
  }
}

TEST(PlantedFault, AResultThatIsWrongOnlyTheFirstTime) {
  const auto calls = std::make_shared<std::atomic<int>>();
  const Subject subject = spoiled("atanf", [calls](const Arguments& x, float right) {
    return x[0] == 1.3f && ++*calls == 1 ? 5 * right / 4 : right;
  });
  EXPECT_NE(failing(subject, over(1, 2))[Flaw::unrepeatable].count, 0U);
}

// In a sweep's own vectors the neighbours are close, and this subject is right.
TEST(PlantedFault, AResultThatDependsOnItsNeighbourLane) {
  Subject subject = target_of("atanf").subject();
  subject.run = [right = subject.run](const float* const* x, float* results, std::size_t count) {
    right(x, results, count);
    for (std::size_t i = 1; i < count; ++i) {
      if (std::isinf(x[0][i - 1])) {
        results[i] = std::nextafter(results[i], 0.0f);
      }
    }
  };
  const Findings findings = failing(subject, over(1, 2));
  EXPECT_GT(findings[Flaw::changed_by_neighbours].count, 0U);
  ASSERT_TRUE(findings.worst() && findings[Flaw::changed_by_neighbours].first);
  EXPECT_LT(findings.worst()->error, 1);
  EXPECT_TRUE(same_bits(findings[Flaw::changed_by_neighbours].first->result,
                        subject(findings[Flaw::changed_by_neighbours].first->arguments)));
}

TEST(PlantedFault, OthersMayDependOnNeighboursOnlyWithinTheBound) {
  for (const float factor : {1 + 0x1p-23f, 1.001f}) {
    Subject subject = target_of("atanf", Tier::fast).subject();
    subject.rules.strict = false;
    subject.run = [right = target_of("atanf").subject().run, factor](
                      const float* const* x, float* results, std::size_t count) {
      right(x, results, count);
      for (std::size_t i = 1; i < count; ++i) {
        results[i] *= std::isinf(x[0][i - 1]) ? factor : 1;
      }
    };
    const Result result = sweep(subject, over(1, 2));
    EXPECT_GT(result.findings[Flaw::changed_by_neighbours].count, 0U);
    EXPECT_EQ(result.passed(), factor < 1.001f) << result;
  }
}

TEST(PlantedFault, AChangeWithinTheBoundShowsInTheDigest) {
  const Subject right = target_of("atanf").subject();
  const double exact = right.reference.exact({1.3f});
  const float other_side = std::nextafter(right({1.3f}), right({1.3f}) < exact ? inf : 0);
  const Findings findings = check(wrong_at("atanf", 1.3f, other_side), over(1, 2));
  EXPECT_EQ(verdict_of(findings, right.rules), Verdict::pass);
  EXPECT_NE(findings.digest, check(right, over(1, 2)).digest);
}

TEST(PlantedFault, ASubjectOnTheBoundIsNeverPassedOnAnEstimate) {
  const Subject below = spoiled("atanf", [](auto, float y) { return std::nextafter(y, 0.0f); });
  const Subject above = spoiled("atanf", [](auto, float y) { return std::nextafter(y, 1.0f); });
  Options options = over(0x1.1p-60f, 0x1.101p-60f);
  EXPECT_EQ(verdict_of(check(below, options), below.rules), Verdict::undecided);
  failing(above, options);
  options.method = Method::mpfr;
  EXPECT_EQ(verdict_of(check(below, options), below.rules), Verdict::pass);
}

TEST(PlantedFault, AResultWithinTheBoundButOutOfRange) {
  Subject subject = wrong_at("tanhf", 20, 1 + 0x1p-23f);
  subject.rules = target_of("tanhf", Tier::fast).rules();
  const Findings findings = failing(subject, over(19, 21));
  EXPECT_EQ(findings[Flaw::out_of_range].count, 1U);
  EXPECT_TRUE(findings.worst() && subject.rules.allows(findings.worst()->error));
}

TEST(PlantedFault, AnInexactExactOperationOrATieRoundedToOdd) {
  failing(wrong_at("floorf", 1e7f, 1e7f + 1), over(9e6f, 11e6f));
  failing(spoiled("fdimf",
                  [](const Arguments& x, float right) {
                    const double exact = double{x[0]} - x[1];
                    const auto other = static_cast<float>(2 * exact - right);
                    return exact > 0 && exact < 1e38 && other - exact == exact - right ? other
                                                                                       : right;
                  }),
          sampled());
}

TEST(PlantedFault, AnExceptionIsAFailure) {
  const Subject subject =
      spoiled("atanf", [](auto, float) -> float { throw std::domain_error("poison"); });
  EXPECT_EQ(failing(subject, over(1, 2)).exception, "poison");
}

TEST(PlantedFault, TheSearchFindsAWrongSpecialPair) {
  const Findings findings = failing(
      spoiled("atan2f", [](const Arguments& x,
                           float right) { return x[0] == -inf && x[1] == inf ? nan : right; }),
      sampled());
  EXPECT_GE(findings.wrong_specials(), 1U);
}

TEST(PlantedFault, TheSearchFindsAWrongPairOfExponents) {
  const Findings findings = failing(
      spoiled("atan2f",
              [](const Arguments& x, float right) {
                return std::ilogb(x[0]) == -40 && std::ilogb(x[1]) == -33 ? right * 1.01f : right;
              }),
      sampled());
  ASSERT_TRUE(findings.worst());
  EXPECT_EQ(std::ilogb(findings.worst()->arguments[1]), -33);
}

}  // namespace
}  // namespace simt_math::test
