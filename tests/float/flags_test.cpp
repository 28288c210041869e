// No compiler and no flag changes a result. Each build that tests/flag_builds.cmake lists is
// compared with the ordinary build of its backend. All are linked into this one program.
#include "tests/support/support.hpp"
#include "verify/sweep/neighbours.hpp"

#define SIMT_MATH_PROBES_BUILD(build, backend) \
  namespace simt_math::kernels::build {        \
  extern const NamedKernel probes[];           \
  }                                            \
  namespace simt_math::kernels::backend {      \
  extern const NamedKernel probes[];           \
  }
#define SIMT_MATH_LIBRARY_BUILD(build, backend) \
  SIMT_MATH_DECLARE_BUILD(build) SIMT_MATH_DECLARE_BUILD(backend)
#include "flag_builds.inc"
#undef SIMT_MATH_PROBES_BUILD
#undef SIMT_MATH_LIBRARY_BUILD

namespace simt_math::test {
namespace {

struct Comparison {
  std::string_view name;
  std::string_view backend;
  const kernels::NamedKernel* built;
  const kernels::NamedKernel* ordinary;
};

std::vector<Comparison> comparisons() {
#define SIMT_MATH_COMPARE(build, backend, list) \
  {#build "_" #list, #backend, kernels::build::list, kernels::backend::list},
#define SIMT_MATH_PROBES_BUILD(build, backend) SIMT_MATH_COMPARE(build, backend, probes)
#define SIMT_MATH_LIBRARY_BUILD(build, backend) \
  SIMT_MATH_COMPARE(build, backend, precise) SIMT_MATH_COMPARE(build, backend, fast)
  return {
#include "flag_builds.inc"
  };
}

constexpr std::size_t input_count = 1 << 15;

/// Special values, moderate ones and any bits.
std::vector<float> column_of_inputs(std::uint64_t seed) {
  std::vector<float> column(input_count);
  for (float& x : column) {
    const std::uint64_t random = scramble(seed++);
    const auto bits = static_cast<std::uint32_t>(random >> 32);
    const std::array kinds = {special_values()[bits % special_values().size()], float_of(bits),
                              float_of((bits & sign_bit) | (bits % 0x08000000 + 0x3b000000)),
                              static_cast<float>(bits % 4096) / 16 - 128};
    x = kinds[random % kinds.size()];
  }
  return column;
}

std::vector<float> results_of(kernels::Kernel kernel) {
  static const std::array columns = {column_of_inputs(0), column_of_inputs(input_count),
                                     column_of_inputs(2 * input_count),
                                     column_of_inputs(3 * input_count)};
  const std::array pointers = {columns[0].data(), columns[1].data(), columns[2].data(),
                               columns[3].data()};
  std::vector<float> results(input_count);
  kernel(pointers.data(), results.data(), input_count);
  return results;
}

class Flags : public testing::TestWithParam<Comparison> {};

TEST_P(Flags, ChangeNoResult) {
  try {
    find_backend(GetParam().backend);
  } catch (const UsageError& error) {
    GTEST_SKIP() << error.what();
  }
  ASSERT_NE(GetParam().built->name, nullptr);
  for (int entry = 0; GetParam().built[entry].name != nullptr; ++entry) {
    for (int part = 0; part < 2; ++part) {
      const std::vector<float> results = results_of(GetParam().built[entry].parts[part]);
      const std::vector<float> expected = results_of(GetParam().ordinary[entry].parts[part]);
      const auto differing =
          std::mismatch(results.begin(), results.end(), expected.begin(),
                        [](float a, float b) { return canonical_bits(a) == canonical_bits(b); });
      EXPECT_TRUE(differing.first == results.end())
          << GetParam().built[entry].name << ": " << hex(*differing.first) << " is not "
          << hex(*differing.second);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Flags, testing::ValuesIn(comparisons()),
                         [](const auto& info) { return std::string(info.param.name); });

}  // namespace
}  // namespace simt_math::test
