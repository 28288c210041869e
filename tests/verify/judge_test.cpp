// The definition of error, case by case.
#include "tests/support/support.hpp"
#include "verify/sweep/tile.hpp"

namespace simt_math::test {
namespace {

constexpr float largest = std::numeric_limits<float>::max();

/// Judges alone and in a tile, which must agree.
double error(float result, double exact, Tier tier = Tier::precise) {
  const std::vector<float> results(37, result);
  const std::vector<double> exacts(37, exact);
  const Piece piece{{0, 37}, Piece::Kind::constant};
  const Tile tile{piece, Ruler(rules_of(tier), false, 0), results.data(), exacts.data(), 37};
  const double alone = tile.error(0, result);
  for (const TileSummary& summary :
       {judge_tile(tile, extremes_of(results.data(), 37)), judge_as_first(tile, 37)}) {
    EXPECT_EQ(summary.largest[in_ulp], alone == wrong_special ? -1 : alone);
    EXPECT_EQ(summary.histogram[bin_of(alone)], alone == wrong_special ? 0 : 37);
    for (int flaw = 0; flaw < special_flaw_count; ++flaw) {
      EXPECT_EQ(summary.flaws[flaw].count, Flaw(flaw) == tile.flaw(0) ? 37 : 0);
    }
  }
  return alone;
}

double error(std::string_view function, Tier tier, const Arguments& arguments, float result) {
  return target_of(function, tier).subject().judge(arguments, result).error;
}

TEST(Judge, MeasuresInTheGapAroundTheExactValue) {
  EXPECT_EQ(error(1.5f, 1.5 + 0x1p-25), 0.25);
  EXPECT_EQ(error(-1.0f, -1 + 0x1p-25), 0.5);
  EXPECT_EQ(error(1 - 0x1p-24f, 1 + 0x1p-24), 1);
  EXPECT_EQ(error(0x1p-149f, 0x1.8p-149), 0.5);
}

TEST(Judge, TakesTheSmallerGapAtAPowerOfTwo) {
  EXPECT_EQ(error(1 + 0x1p-23f, 1), 2);
  EXPECT_EQ(error(1 - 0x1p-24f, 1), 1);
}

TEST(Judge, CountsInfinityAsTwoToThe128) {
  EXPECT_EQ(error(inf, largest), 1);
  EXPECT_EQ(error(-inf, -0x1p128), 0);
  EXPECT_EQ(error(inf, 1e300), 0);
  EXPECT_EQ(error(largest, 1e300, Tier::fast), wrong_special);
  EXPECT_EQ(error(-inf, 1e300), wrong_special);
}

TEST(Judge, TellsZerosAndNansApart) {
  EXPECT_EQ(error(-0.0f, -0.0), 0);
  EXPECT_EQ(error(0.0f, -0.0), wrong_special);
  EXPECT_EQ(error(0.0f, -1e-300, Tier::fast), wrong_special);
  EXPECT_EQ(error(0x1p-149f, 0.0, Tier::fast), wrong_special);
  EXPECT_EQ(error(-nan, nan), 0);
  EXPECT_EQ(error(nan, 1), wrong_special);
  EXPECT_EQ(error(inf, nan), wrong_special);
}

TEST(Judge, ExcusesFlushingInTheFastTierOnly) {
  EXPECT_EQ(error(0.0f, 0x1p-126 + 0x2p-149, Tier::fast), 0);
  EXPECT_GT(error(0.0f, 0x1p-126 + 0x4p-149, Tier::fast), 1e6);
  EXPECT_EQ(error(0.0f, 0x1p-140), 512);
  EXPECT_EQ(error("logf", Tier::fast, {1e-40f}, -inf), 0);
  EXPECT_GT(error("logf", Tier::precise, {1e-40f}, -inf), 1e6);
  EXPECT_GT(error("logf", Tier::fast, {0x1p-126f}, -inf), 1e6);
  EXPECT_LT(error("atan2f", Tier::fast, {1e-40f, 1e-40f}, M_PI / 2), 1);
}

TEST(Judge, WantsExactValuesAtZeroEvenInTheFastTier) {
  EXPECT_EQ(error("expf", Tier::fast, {0}, 1 - 0x1p-24f), wrong_special);
  EXPECT_LT(error("expf", Tier::fast, {1e-20f}, 1 - 0x1p-24f), 1);
}

TEST(Judge, KnowsWhichSideOfAFloatTheExactValueIsOn) {
  const Rules rules = rules_of(Tier::precise);
  const float x = 0x1.8p-60f;  // its arctangent is smaller by one part in 2^120
  EXPECT_TRUE(rules.allows(error("atanf", Tier::precise, {x}, std::nextafter(x, 0.0f))));
  EXPECT_FALSE(rules.allows(error("atanf", Tier::precise, {x}, std::nextafter(x, 1.0f))));
  EXPECT_FALSE(rules.allows(error("cbrtf", Tier::precise, {27}, std::nextafter(3.0f, 0.0f))));
}

TEST(Judge, KeepsAnErrorOnItsSideOfTheBoundWhereTheExactValueUnderflows) {
  constexpr float min_subnormal = std::numeric_limits<float>::denorm_min();
  for (const float x : {-150.0f, -200.0f, -800.0f, -1e30f}) {
    EXPECT_LT(error("expf", Tier::precise, {x}, min_subnormal), 1) << x;
    EXPECT_GT(error("expf", Tier::precise, {x}, -min_subnormal), 1) << x;
    EXPECT_LT(error("expf", Tier::precise, {x}, 4 * min_subnormal), 4) << x;
  }
  for (const float factor : {1.0f, -1.0f}) {
    Subject subject = spoiled("expf", [=](auto, float) { return factor * min_subnormal; });
    subject.rules.inclusive = factor < 0;
    subject.rules.strict = false;
    EXPECT_EQ(sweep(subject, over(-130, -110)).verdict(),
              factor > 0 ? Verdict::pass : Verdict::fail);
  }
}

TEST(Judge, DecidesABoundThatIsOneDoubleFromTheError) {
  // √2 = 0x1.6a09e667f3bcc908b2fb1366...p0, and the float below it is 0x1.6a09e6p0.
  const double true_error = 0x0.33f9de6484597d89b3p0;
  Subject subject = target_of("sqrtf").subject();
  subject.rules.bound = std::nextafter(true_error, 1.0);
  EXPECT_TRUE(passes(sweep(subject, over(2, 2))));
  subject.rules.bound = std::nextafter(std::nextafter(true_error, 0.0), 0.0);
  EXPECT_EQ(sweep(subject, over(2, 2)).verdict(), Verdict::fail);
}

TEST(Judge, NeverPrintsAnErrorAsTheWholeNumberThatItIsNear) {
  EXPECT_EQ(ulp_text(1 - 0x1p-53), "0.99999");
  EXPECT_EQ(ulp_text(1), "1.00000");
  EXPECT_EQ(ulp_text(4 + 0x1p-50), "4.00001");
}

}  // namespace
}  // namespace simt_math::test
