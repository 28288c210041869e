// The precise tier raises none of the exceptions that programs unmask, FE_INVALID, FE_DIVBYZERO and
// FE_OVERFLOW, when its arguments and its result are finite.
#include <cfenv>
#include <random>

#include "tests/float/host_backends.hpp"
#include "verify/catalog/narrow.hpp"
#include "verify/sweep/neighbours.hpp"

namespace simt_math::test {
namespace {

constexpr int trapping_exceptions = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
constexpr std::uint32_t finite_exponent_count = 255;

template <class Call>
int get_raised_exceptions(const Call& call) {
  std::feclearexcept(FE_ALL_EXCEPT);
  call();
  return std::fetestexcept(trapping_exceptions);
}

class InputGenerator {
 public:
  /// Finite inputs, shuffled so that a vote mixes lanes of all magnitudes.
  std::vector<Arguments> make_inputs(const kernels::Shape& shape) {
    std::vector<Arguments> inputs = shape.arity == 1 ? make_single_arguments()
                                    : shape.integer_axis >= 0
                                        ? make_integer_pairs(shape.integer_axis)
                                        : make_exponent_pairs();
    std::shuffle(inputs.begin(), inputs.end(), random_);
    return inputs;
  }

 private:
  /// The lowest float, the highest or any other of a binade, with either sign.
  float draw_from_binade(std::uint32_t biased_exponent) {
    constexpr std::uint32_t fraction_mask = 0x7fffff;
    const auto bits = static_cast<std::uint32_t>(random_());
    const std::array<std::uint32_t, 3> fractions = {0, fraction_mask, bits & fraction_mask};
    return float_of((bits & sign_bit) | biased_exponent << 23 | fractions[random_() % 3]);
  }

  /// The finite special values, some small whole and half numbers, and floats of every binade.
  std::vector<float> make_values(std::uint32_t count_per_binade) {
    std::vector<float> values = {0.5f, -0.5f, 2, -2, 3, -3};
    std::copy_if(special_values().begin(), special_values().end(), std::back_inserter(values),
                 [](float x) { return std::isfinite(x); });
    for (std::uint32_t i = 0; i < count_per_binade * finite_exponent_count; ++i) {
      values.push_back(draw_from_binade(i % finite_exponent_count));
    }
    return values;
  }

  std::vector<Arguments> make_single_arguments() {
    std::vector<Arguments> inputs;
    for (const float x : make_values(128)) {
      inputs.push_back({x});
    }
    // Floats with 6 significant bits include most limits, seams and exact cases.
    for (std::uint32_t bits = 0; bits < infinity_bits; bits += 1U << 18) {
      inputs.insert(inputs.end(), {{float_of(bits)}, {-float_of(bits)}});
    }
    return inputs;
  }

  std::vector<Arguments> make_integer_pairs(int integer_axis) {
    std::vector<Arguments> inputs;
    for (const int n : {-300, -150, -3, 0, 1, 2, 7, 40, 128, 150, 300}) {
      for (const float x : make_values(4)) {
        inputs.push_back({x, x});
        inputs.back()[integer_axis] = static_cast<float>(n);
      }
    }
    return inputs;
  }

  /// Each further argument is zero, or repeats one of the pair.
  std::vector<Arguments> make_exponent_pairs() {
    std::vector<Arguments> inputs;
    for (const float x : make_values(1)) {
      for (const float y : make_values(1)) {
        const std::array<float, 3> others = {0, x, y};
        inputs.push_back({x, y, others[random_() % 3], others[random_() % 3]});
      }
    }
    return inputs;
  }

  std::mt19937 random_;
};

struct KernelRun {
  std::vector<float> results;
  int exceptions = 0;
};

KernelRun run_kernel(kernels::Kernel kernel, const std::vector<Arguments>& inputs) {
  std::array<std::vector<float>, max_arity> columns;
  std::array<const float*, max_arity> pointers{};
  for (int axis = 0; axis < max_arity; ++axis) {
    columns[axis].resize(inputs.size());
    std::transform(inputs.begin(), inputs.end(), columns[axis].begin(),
                   [&](const Arguments& arguments) { return arguments[axis]; });
    pointers[axis] = columns[axis].data();
  }
  KernelRun run{std::vector<float>(inputs.size())};
  run.exceptions =
      get_raised_exceptions([&] { kernel(pointers.data(), run.results.data(), inputs.size()); });
  return run;
}

testing::AssertionResult is_free_of_exceptions(const Target& target,
                                               const std::vector<Arguments>& inputs) {
  const KernelRun all = run_kernel(target.kernel(), inputs);
  if (all.exceptions == 0) {
    return testing::AssertionSuccess();
  }
  std::vector<Arguments> finite_cases;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (std::isfinite(all.results[i])) {
      finite_cases.push_back(inputs[i]);
    }
  }
  if (run_kernel(target.kernel(), finite_cases).exceptions == 0) {
    return testing::AssertionSuccess();
  }
  for (const Arguments& arguments : finite_cases) {
    if (const int exceptions = run_kernel(target.kernel(), {arguments}).exceptions) {
      return testing::AssertionFailure()
             << target.function->name << "(" << hex(arguments, target.function->arity())
             << ") raises" << ((exceptions & FE_INVALID) != 0 ? " FE_INVALID" : "")
             << ((exceptions & FE_DIVBYZERO) != 0 ? " FE_DIVBYZERO" : "")
             << ((exceptions & FE_OVERFLOW) != 0 ? " FE_OVERFLOW" : "");
    }
  }
  return testing::AssertionFailure()
         << target.function->name << " raises an exception only when its lanes differ";
}

class Exceptions : public OnEachBackend {};

TEST_P(Exceptions, FiniteArgumentsAndResultsRaiseNone) {
  InputGenerator generator;
  for (const Function& function : functions()) {
    EXPECT_TRUE(is_free_of_exceptions({&function, Tier::precise, &backend()},
                                      generator.make_inputs(function.shape)));
  }
}

TEST_P(Exceptions, AnOverflowingResultIsDetected) {
  const Target target{&find_function("fmaf"), Tier::precise, &backend()};
  EXPECT_EQ(run_kernel(target.kernel(), {{1e30f, 1e30f, 0}}).exceptions, FE_OVERFLOW);
}

INSTANTIATE_TEST_SUITE_P(, Exceptions, testing::ValuesIn(get_host_backend_names()), named);

TEST(Float16Exceptions, FiniteArgumentsAndResultsRaiseNone) {
  for (const auto& [format_name, format] : {formats[1], formats[2]}) {
    const std::uint16_t infinity = bits_in(format, inf);
    std::vector<std::uint16_t> finite_values;
    for (std::uint16_t magnitude = 0; magnitude < infinity; ++magnitude) {
      finite_values.insert(finite_values.end(),
                           {magnitude, static_cast<std::uint16_t>(magnitude | 0x8000)});
    }
    for (const Function& function : functions()) {
      const NarrowCall call = narrow_call(function, Tier::precise, format);
      if (call == nullptr) {
        continue;
      }
      std::vector<std::uint16_t> results(finite_values.size());
      call(finite_values.data(), results.data(), results.size());
      std::vector<std::uint16_t> inputs;
      for (std::size_t i = 0; i < results.size(); ++i) {
        if ((results[i] & 0x7fff) < infinity) {
          inputs.push_back(finite_values[i]);
        }
      }
      EXPECT_EQ(get_raised_exceptions([&] { call(inputs.data(), results.data(), inputs.size()); }),
                0)
          << function.name << " on " << format_name;
    }
  }
}

}  // namespace
}  // namespace simt_math::test
