// The functions that have irrational zeros keep their bounds in plain ULP beside each of them.
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

/// The 32 floats around each sign change of the reference, between `sample_count` points of a range.
std::vector<Arguments> find_inputs_near_zeros(const Reference& reference, Range range,
                                              int sample_count) {
  const auto is_negative = [&](float x) { return reference.exact({x}) < 0; };
  const Interval interval{range.low, range.high};
  std::vector<Arguments> inputs;
  for (int i = 0; i < sample_count; ++i) {
    std::uint32_t low = rank_of(interval.at(static_cast<double>(i) / sample_count));
    std::uint32_t high = rank_of(interval.at(static_cast<double>(i + 1) / sample_count));
    const bool starts_negative = is_negative(float_ranked(low));
    if (starts_negative == is_negative(float_ranked(high))) {
      continue;
    }
    while (high - low > 1) {
      const std::uint32_t middle = low + (high - low) / 2;
      (is_negative(float_ranked(middle)) == starts_negative ? low : high) = middle;
    }
    for (std::uint32_t ordinal = high - 16; ordinal < high + 16; ++ordinal) {
      inputs.push_back({float_ranked(ordinal)});
    }
  }
  return inputs;
}

void expect_plain_ulp(std::string_view function, const std::vector<Arguments>& inputs) {
  Options options;
  options.inputs = inputs;
  for (const Tier tier : {Tier::precise, Tier::fast}) {
    const Result result = run_check(target_of(function, tier), options);
    EXPECT_TRUE(passes(result));
    EXPECT_EQ(result.unit_definition, "");
  }
}

TEST(Zeros, LogGammaIsWithinItsBoundBesideItsSixteenNegativeZeros) {
  const auto inputs = find_inputs_near_zeros(find_function("lgammaf").reference, {-10, -2}, 16);
  // The half unit that ends at −2.5 holds one zero, and so does each of the others.
  ASSERT_EQ(inputs.size(), 16U * 32);
  expect_plain_ulp("lgammaf", inputs);
}

TEST(Zeros, BesselFunctionsAreWithinTheirBoundBesideTheirFirstZeros) {
  for (const char* function : {"j0f", "j1f", "y0f", "y1f"}) {
    const auto inputs = find_inputs_near_zeros(find_function(function).reference, {0.5f, 200}, 100);
    ASSERT_GE(inputs.size(), 63U * 32) << function;
    expect_plain_ulp(function, inputs);
  }
}

// Where floats are more than a period apart, the smallest results of a block are the hard cases.
TEST(Zeros, BesselFunctionsAreWithinTheirBoundAtTheSmallestResultsOfLargeArguments) {
  constexpr std::uint32_t block_size = 1U << 15;
  for (const char* function : {"j0f", "j1f", "y0f", "y1f"}) {
    const Reference& reference = find_function(function).reference;
    std::vector<Arguments> inputs;
    std::vector<double> estimates(block_size);
    for (int exponent = 10; exponent < 128; exponent += 3) {
      const std::uint32_t first = bits_of(std::ldexp(1.5f, exponent));
      reference.identity.fill({first, block_size}, estimates.data());
      const auto smallest =
          std::min_element(estimates.begin(), estimates.end(),
                           [](double a, double b) { return std::abs(a) < std::abs(b); });
      const float x = float_of(first + static_cast<std::uint32_t>(smallest - estimates.begin()));
      EXPECT_NEAR(*smallest / reference.exact({x}), 1, 0x1p-41) << function << " " << hex(x);
      inputs.push_back({x});
    }
    expect_plain_ulp(function, inputs);
  }
}

TEST(Zeros, AnErrorThatIsSmallOnlyBesideTheAmplitudeFails) {
  for (const auto& [function, x] :
       {std::pair{"j0f", 0x1.ddca14p+3f}, {"lgammaf", -0x1.3a7fcap+1f}}) {
    const Subject subject = target_of(function).subject();
    EXPECT_GT(subject.judge({x}, subject({x}) + 0x1p-33f).error, 1000) << function;
  }
}

}  // namespace
}  // namespace simt_math::test
