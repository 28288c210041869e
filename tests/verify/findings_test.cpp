// The quick paths must find just what MPFR on every input finds, however wrong the subject is.
#include <cfenv>

#include "tests/support/support.hpp"
#include "verify/verify.hpp"

namespace simt_math::test {
namespace {

using Fault = float (*)(const Arguments& x, float right);

std::uint32_t noise(const Arguments& x) {
  return static_cast<std::uint32_t>(scramble(bits_of(x[0])));
}

const std::array<Fault, 8> faults = {
    [](const Arguments& x, float right) { return float_of(bits_of(right) + noise(x) % 40); },
    [](const Arguments& x, float) { return float_of(noise(x)); },
    [](const Arguments& x, float right) {
      return std::array{right, right, 0.0f, -0.0f, inf, -inf, nan}[noise(x) % 7];
    },
    [](const Arguments& x, float) { return x[0]; },
    [](const Arguments&, float) { return 0.0f; },
    [](const Arguments&, float) { return 42.0f; },
    [](const Arguments&, float) { return inf; },
    [](const Arguments&, float) { return nan; }};

void expect_close(double fitted, double direct) {
  EXPECT_NEAR(fitted, direct, 2e-5 * std::max(direct, 1.0));
}

void expect_same_findings(const Findings& fitted, const Findings& direct) {
  for (std::size_t bin = 0; bin < direct.histogram.size(); ++bin) {
    EXPECT_NEAR(static_cast<double>(fitted.histogram[bin]),
                static_cast<double>(direct.histogram[bin]), 1)
        << bin;
  }
  ASSERT_EQ(fitted.leaders.size(), direct.leaders.size());
  for (std::size_t i = 0; i < direct.leaders.size(); ++i) {
    expect_close(fitted.worst_cases()[i].error, direct.worst_cases()[i].error);
  }
  ASSERT_EQ(fitted.binades.size(), direct.binades.size());
  for (const auto& [binade, best] : direct.binades) {
    expect_close(fitted.binades.at(binade).error, best.error);
  }
  ASSERT_EQ(fitted.absolute.has_value(), direct.absolute.has_value());
  if (fitted.absolute && direct.absolute && fitted.relative && direct.relative) {
    EXPECT_NEAR(fitted.absolute->absolute, direct.absolute->absolute,
                1e-4 * direct.absolute->absolute + 1e-50);
    EXPECT_NEAR(fitted.relative->relative, direct.relative->relative,
                1e-4 * direct.relative->relative);
  }
  for (int flaw = 0; flaw < flaw_count; ++flaw) {
    SCOPED_TRACE(flaw_words[flaw].label);
    const auto described = [](const Tally& tally) {
      std::string text =
          count_text(tally.count) + (tally.first ? hex(tally.first->arguments, 1) : "");
      for (const Stretch& stretch : tally.where.joined()) {
        text += ", " + stretch_text(stretch);
      }
      return text;
    };
    EXPECT_EQ(described(fitted.flaws[flaw]), described(direct.flaws[flaw]));
  }
}

TEST(Findings, AreThoseOfMpfrOnEveryInput) {
  const std::vector<std::pair<std::string_view, float>> places = {
      {"expf", 0.6931f}, {"expf", 88.7228f}, {"expf", -103.97f},  {"expf", -87.3365f},
      {"expf", 1000},    {"logf", 1},        {"logf", -3},        {"sinf", 1e10f},
      {"cospif", 5000},  {"floorf", 7},      {"cbrtf", 0x1p-126f}};
  for (const auto& [function, x] : places) {
    for (std::size_t fault = 0; fault < faults.size(); ++fault) {
      SCOPED_TRACE(std::string(function) + " at " + hex(x) + ", fault " + std::to_string(fault));
      Subject subject = spoiled(function, faults[fault]);
      subject.rules.may_flush = fault % 2 == 0;
      Options options = over(float_ranked(rank_of(x) - 3000), float_ranked(rank_of(x) + 2500));
      const Findings fitted = check(subject, options);
      options.method = Method::mpfr;
      expect_same_findings(fitted, check(subject, options));
    }
  }
}

TEST(Findings, GiveEachMeasureOfOneKnownError) {
  const Findings findings = check(
      spoiled("sqrtf",
              [](const Arguments& x, float right) { return x[0] == 9 ? 3 + 0x5p-22f : right; }),
      over(4, 32));
  const Case worst = findings.worst_cases().at(0);
  EXPECT_EQ(worst.arguments[0], 9);
  EXPECT_EQ(worst.error, 5);
  EXPECT_EQ(findings.leaders.size(), 10U);
  ASSERT_TRUE(findings.absolute && findings.relative);
  EXPECT_EQ(findings.absolute->absolute, 0x5p-22);
  EXPECT_EQ(findings.relative->relative, 0x5p-22 / 3);
  EXPECT_EQ(findings.histogram[bin_of(5)], 1U);
  EXPECT_EQ(findings.histogram[0] + findings.histogram[1], findings.inputs - 1);
  EXPECT_EQ(findings.binades.size(), 4U);
  EXPECT_EQ(findings.binades.at(binade_of(bits_of(9))).error, 5);
  EXPECT_LT(findings.binades.at(binade_of(bits_of(4))).error, 0.5);
}

TEST(Findings, SurviveJsonWhole) {
  const Subject subject = spoiled("asinf", faults[2]);
  const std::string json = as_json({sweep(subject, sampled())});
  EXPECT_EQ(as_json(from_json(json)), json);
}

TEST(Library, TakesScalarsVectorsAndArrays) {
  using Four = float __attribute__((vector_size(16)));
  const auto squared = [](mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding) {
    return mpfr_sqr(y, x, rounding);
  };
  const auto square = [](auto x) { return x * x; };
  const auto squares = [](const float* x, float* y, std::size_t count) {
    std::transform(x, x + count, y, [](float each) { return each * each; });
  };
  const Result scalar = sweep(subject_of("square", squared, square), over(1, 1.01f));
  EXPECT_TRUE(passes(scalar));
  EXPECT_EQ(sweep(subject_of<Four>("square", squared, square), over(1, 1.01f)).digest(),
            scalar.digest());
  EXPECT_EQ(sweep(subject_of("square", squared, squares), over(1, 1.01f)).digest(),
            scalar.digest());
  EXPECT_TRUE(passes(
      sweep(subject_of("sum", mpfr_add, [](float a, float b) { return a + b; }), sampled())));
  EXPECT_FALSE(sweep(subject_of("expf", square), over(1, 1.01f)).passed());
  EXPECT_THROW(subject_of("powf", square), UsageError);
  EXPECT_THROW(subject_of("sum", mpfr_add, square), UsageError);
}

TEST(Library, KeepsTheSubjectsModeApartFromItsOwn) {
  const Result right = sweep(target_of("cbrtf").subject(), over(0, 1e-39f));
  Subject subject = target_of("cbrtf").subject();
  subject.run = [run = subject.run](const float* const* x, float* results, std::size_t count) {
    run(x, results, count);
    FloatMode::flushing().set();
    std::fesetround(FE_UPWARD);
  };
  const InMode callers(FloatMode::flushing());
  const Findings findings = check(subject, right.options);
  EXPECT_EQ(FloatMode::current().description(), "flushes subnormals");
  EXPECT_EQ(findings.digest, right.findings.digest);
  EXPECT_EQ(findings.histogram, right.findings.histogram);
  EXPECT_EQ(findings.worst_cases().at(0).error, right.findings.worst_cases().at(0).error);
}

TEST(Library, KeepsTheSubjectsMpfrSettingsApartFromItsOwn) {
  const auto narrow_exponents = [](float x) {
    mpfr_set_emax(4);
    return std::sqrt(x);
  };
  const mpfr_exp_t max_exponent = mpfr_get_emax();
  EXPECT_TRUE(passes(sweep(subject_of("sqrtf", narrow_exponents), over(1e6f, 1.001e6f))));
  EXPECT_EQ(mpfr_get_emax(), max_exponent);
}

}  // namespace
}  // namespace simt_math::test
