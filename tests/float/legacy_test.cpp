// The baselines compute their functions, on every backend alike, and keep their known faults.
#include "tests/support/stored_digests.hpp"
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

double error_of(std::string_view function, const Arguments& arguments) {
  const Subject subject = target_of(function, Tier::legacy).subject();
  return subject.judge(arguments, subject(arguments)).error;
}

TEST(Legacy, IsCloseOnOrdinaryInputs) {
  const std::vector<std::pair<std::string_view, std::vector<float>>> inputs = {
      {"acosf", {-0.95f, 0.2f, 0.5f}},       {"acoshf", {1.5f, 100}},
      {"asinf", {-0.95f, 0.2f, 0.95f}},      {"asinhf", {-3, 1e-9f, 0.05f, 2}},
      {"atanf", {-0.1f, 0.5f, 1.2f, 30}},    {"atan2f", {-3, 0, 0.2f, inf}},
      {"cbrtf", {-1e-9f, 0.9f, 10, 2e9f}},   {"coshf", {-3, 0.1f}},
      {"cospif", {-0.9f, 0.2f, 1.1f, 1.75f}}};
  for (const auto& [function, values] : inputs) {
    for (const float x : values) {
      EXPECT_LT(error_of(function, {x, -2}), 8) << function << " " << x;
    }
  }
}

TEST(Legacy, CospiIsACosineOfTheRoundedProductAtAnyMagnitude) {
  const Subject cospi = target_of("cospif", Tier::legacy).subject();
  for (std::uint32_t bits = bits_of(1); bits < bits_of(1e38f); bits += 1'000'003) {
    const float product = float_of(bits) * float{M_PI};
    ASSERT_NEAR(cospi({float_of(bits)}), std::cos(double{product}), 3e-7) << product;
  }
}

TEST(Legacy, TheVerifierFindsItsFaults) {
  EXPECT_GT(error_of("atanf", {1e9f}), 100);
  EXPECT_GT(error_of("asinf", {0.7f}), 100);
  EXPECT_GT(error_of("cbrtf", {1e-42f}), 1e6);
  EXPECT_GT(error_of("acoshf", {1e30f}), 1e6);
  EXPECT_EQ(error_of("cospif", {0.5f}), wrong_special);
}

class LegacyBackends : public OnEachBackend {};

TEST_P(LegacyBackends, HaveTheStoredDigestsWithFastMathOff) {
  for (const Function& function : functions()) {
    if (target_of(function.name, Tier::legacy).kernel() != nullptr) {
      const Result result = run_check({&function, Tier::legacy, &backend()}, sampled());
      EXPECT_EQ(result.findings.digest, get_stored_digest(function, Tier::legacy))
          << as_text(result);
      EXPECT_EQ(result.findings[Flaw::changed_by_neighbours].count, 0U) << as_text(result);
    }
  }
}
INSTANTIATE_TEST_SUITE_P(, LegacyBackends, testing::ValuesIn(backend_names()), named);

}  // namespace
}  // namespace simt_math::test
