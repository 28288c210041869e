// Values that C's Annex F, or symmetry, fixes. They are written out here, apart from MPFR.
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

constexpr float pi = M_PI;
constexpr float three_quarters_pi = 3 * M_PI / 4;
constexpr float largest = std::numeric_limits<float>::max();
constexpr float least = std::numeric_limits<float>::denorm_min();

struct Known {
  std::string_view function;
  Arguments arguments;
  float value;
};

class Values : public OnEachBackend {
 protected:
  void expect(Tier tier, const std::vector<Known>& table) const {
    for (const auto& [name, arguments, value] : table) {
      const Target target{&find_function(name), tier, &backend()};
      EXPECT_TRUE(same_bits(target.subject()(arguments), value))
          << name_of(tier) << " " << name << "(" << hex(arguments, target.function->arity()) << ")";
    }
  }
};

TEST_P(Values, SpecialInBothTiers) {
  const std::vector<Known> table = {{"acosf", {1}, 0},
                                    {"acosf", {1.5f}, nan},
                                    {"acosf", {-inf}, nan},
                                    {"acosf", {-0.0f}, pi / 2},
                                    {"acoshf", {1}, 0},
                                    {"acoshf", {0.5f}, nan},
                                    {"acoshf", {-2}, nan},
                                    {"acoshf", {inf}, inf},
                                    {"asinf", {-0.0f}, -0.0f},
                                    {"asinf", {0}, 0},
                                    {"asinf", {-1.5f}, nan},
                                    {"asinf", {1}, pi / 2},
                                    {"asinhf", {-0.0f}, -0.0f},
                                    {"asinhf", {inf}, inf},
                                    {"asinhf", {-inf}, -inf},
                                    {"atanf", {-0.0f}, -0.0f},
                                    {"atanf", {inf}, pi / 2},
                                    {"atanf", {-inf}, -pi / 2},
                                    {"atan2f", {0, 0}, 0},
                                    {"atan2f", {-0.0f, 0}, -0.0f},
                                    {"atan2f", {0, -0.0f}, pi},
                                    {"atan2f", {-0.0f, -1}, -pi},
                                    {"atan2f", {-1, -0.0f}, -pi / 2},
                                    {"atan2f", {largest, inf}, 0},
                                    {"atan2f", {-largest, -inf}, -pi},
                                    {"atan2f", {inf, largest}, pi / 2},
                                    {"atan2f", {inf, inf}, pi / 4},
                                    {"atan2f", {inf, -inf}, three_quarters_pi},
                                    {"atan2f", {-inf, -inf}, -three_quarters_pi},
                                    {"atan2f", {0, nan}, nan},
                                    {"atan2f", {nan, inf}, nan},
                                    {"atan2f", {inf, nan}, nan},
                                    {"cbrtf", {-0.0f}, -0.0f},
                                    {"cbrtf", {inf}, inf},
                                    {"cbrtf", {-inf}, -inf},
                                    {"coshf", {-0.0f}, 1},
                                    {"coshf", {-inf}, inf},
                                    {"coshf", {89.42f}, inf},
                                    {"cospif", {-0.0f}, 1},
                                    {"cospif", {0.5f}, 0},
                                    {"cospif", {-1.5f}, 0},
                                    {"cospif", {inf}, nan},
                                    {"expf", {-0.0f}, 1},
                                    {"expf", {-inf}, 0},
                                    {"expf", {inf}, inf},
                                    {"expf", {88.73f}, inf},
                                    {"logf", {1}, 0},
                                    {"logf", {-0.0f}, -inf},
                                    {"logf", {-1}, nan},
                                    {"logf", {inf}, inf}};
  for (const Tier tier : {Tier::precise, Tier::fast}) {
    expect(tier, table);
  }
}

TEST_P(Values, WhereCLeavesThemOpenAreCudas) {
  expect(Tier::precise, {{"fmaxf", {-0.0f, 0}, 0},
                         {"fmaxf", {0, -0.0f}, 0},
                         {"fminf", {0, -0.0f}, -0.0f},
                         {"fminf", {nan, 2}, 2},
                         {"fmaxf", {2, nan}, 2},
                         {"ilogbf", {nan}, -0x1p31f},
                         {"ilogbf", {0}, -0x1p31f},
                         {"clampf", {nan, 0, 1}, nan},
                         {"clampf", {5, nan, 1}, 1},
                         {"remquof.quotient", {-29, 2}, -6},
                         {"remquof.quotient", {inf, 2}, 0}});
}

TEST_P(Values, ExactInThePreciseTier) {
  expect(Tier::precise, {{"cbrtf", {-27}, -3},
                         {"cbrtf", {1e6f}, 100},
                         {"cbrtf", {4 * least}, 0x1p-49f},
                         {"cospif", {8388609}, -1},
                         {"cospif", {largest}, 1},
                         {"asinf", {least}, least},
                         {"atanf", {-least}, -least},
                         {"asinhf", {least}, least},
                         {"expf", {-103.5f}, least},
                         {"atan2f", {least, 1}, least},
                         {"atan2f", {least, least}, pi / 4}});
}

TEST_P(Values, OddAndEvenFunctionsAreExactlySo) {
  for (const Function& function : functions()) {
    const auto parity = static_cast<float>(function.promises.precise.parity);
    for (const Tier tier : {Tier::precise, Tier::fast}) {
      const Subject subject = Target{&function, tier, &backend()}.subject();
      for (std::uint32_t bits = 0; parity != 0 && bits <= infinity_bits;
           bits += infinity_bits / 1020 - 1) {
        const float x = float_of(bits);
        ASSERT_TRUE(same_bits(subject({-x, -3, 2, 1}), parity * subject({x, -3, 2, 1})))
            << function.name << " " << hex(x);
      }
    }
  }
}

TEST_P(Values, KernelsTakeAnyLengthAndAlignment) {
  const Subject subject = Target{&find_function("atan2f"), Tier::precise, &backend()}.subject();
  for (std::size_t count = 0; count < 140; ++count) {
    std::vector<float> y(count + 1);
    for (std::size_t i = 0; i < y.size(); ++i) {
      y[i] = static_cast<float>(i) - 20.5f;
    }
    std::vector<float> results(count + 1, 7);
    const std::array<const float*, 2> arguments = {y.data() + 1, y.data()};
    subject.run(arguments.data(), results.data(), count);
    for (std::size_t i = 0; i < count; ++i) {
      ASSERT_TRUE(same_bits(results[i], subject({y[i + 1], y[i]})));
    }
    ASSERT_EQ(results[count], 7);
  }
}

INSTANTIATE_TEST_SUITE_P(, Values, testing::ValuesIn(backend_names()), named);

}  // namespace
}  // namespace simt_math::test
