// Where a function is flat, its rounding errors can exceed the step from one float to the next. These
// are such intervals, in which the result must not move against the exact value.

#include "tests/float/host_backends.hpp"

namespace simt_math::test {
namespace {

constexpr std::uint32_t block_size = 1U << 16;

/// Checks `count` consecutive floats away from zero. `is_increasing` is the direction along them.
testing::AssertionResult is_monotonic(const Target& target, float first, std::uint32_t count,
                                      bool is_increasing) {
  std::vector<float> inputs(block_size + 1);
  std::vector<float> results(inputs.size());
  for (std::uint32_t offset = 0; offset < count; offset += block_size) {
    std::generate(inputs.begin(), inputs.end(),
                  [bits = bits_of(first) + offset]() mutable { return float_of(bits++); });
    const float* column = inputs.data();
    target.kernel()(&column, results.data(), results.size());
    const auto inversion =
        is_increasing ? std::is_sorted_until(results.begin(), results.end())
                      : std::is_sorted_until(results.begin(), results.end(), std::greater{});
    if (inversion != results.end()) {
      return testing::AssertionFailure()
             << name_of(target.tier) << " " << target.function->name << " reverses direction at "
             << hex(inputs[inversion - results.begin()]);
    }
  }
  return testing::AssertionSuccess();
}

struct FlatInterval {
  std::string_view function;
  float first;
  bool is_increasing;
};

class Monotonic : public OnEachBackend {
 protected:
  void expect_monotonic(Tier tier, const std::vector<FlatInterval>& intervals) const {
    for (const auto& [name, first, is_increasing] : intervals) {
      EXPECT_TRUE(is_monotonic({&find_function(name), tier, &backend()}, first, 2 * block_size,
                               is_increasing));
    }
  }
};

TEST_P(Monotonic, PreciseTierOnFlatIntervals) {
  expect_monotonic(Tier::precise, {{"atanf", 5000, true},
                                   {"atanf", 0x1.75p26f, true},
                                   {"atanpif", 5000, true},
                                   {"atanpif", -40000, false},
                                   {"coshf", 0.01f, true},
                                   {"coshf", -0.2f, true},
                                   {"rsqrtf", 3.9f, false},
                                   {"cyl_bessel_i0f", 0.07f, true}});
}

TEST_P(Monotonic, FastTierOnFlatIntervals) {
  expect_monotonic(Tier::fast, {{"sinf", 1.5f, true},
                                {"cosf", 0.05f, false},
                                {"sinpif", 0.48f, true},
                                {"cospif", 0.05f, false},
                                {"atanf", 0.99f, true},
                                {"atanpif", 0.7f, true},
                                {"asinhf", 0.9f, true},
                                {"atanhf", 0.4655f, true},
                                {"cyl_bessel_i0f", 0.3f, true},
                                {"cyl_bessel_i1f", 0.112f, true},
                                {"softplusf", 0.3f, true},
                                {"logsigmoidf", 0.2f, true},
                                {"geluf", -0.4f, false}});
}

INSTANTIATE_TEST_SUITE_P(, Monotonic, testing::ValuesIn(get_host_backend_names()), named);

TEST(PreciseAtan, NeverDecreasesOnTheWayToItsLimit) {
  EXPECT_TRUE(is_monotonic(target_of("atanf"), 8, bits_of(0x1p28f) - bits_of(8), true));
}

}  // namespace
}  // namespace simt_math::test
