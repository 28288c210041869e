// The portable backend against the C library, and every other backend against the portable one.
#include <cstdio>
#include <map>
#include <random>

#include "tests/support/support.hpp"
#include "verify/sweep/neighbours.hpp"

#define SIMT_MATH_PROBE_BUILD(backend)    \
  namespace simt_math::kernels::backend { \
  extern const NamedKernel probes[];      \
  }
#include "probe_builds.inc"
#undef SIMT_MATH_PROBE_BUILD

namespace simt_math::test {
namespace {

using Triple = std::array<float, 3>;
using kernels::Kernel;

std::map<std::string_view, Kernel> probes_of(std::string_view backend) {
  const std::map<std::string_view, const kernels::NamedKernel*> builds = {
#define SIMT_MATH_PROBE_BUILD(backend) {#backend, kernels::backend::probes},
#include "probe_builds.inc"
  };
  std::map<std::string_view, Kernel> probes;
  for (const auto* probe = builds.at(backend); probe->name != nullptr; ++probe) {
    probes[probe->name] = probe->parts[0];
  }
  return probes;
}

/// Pairs of special values, then a mixture of any bits, moderate values and multiples of 1/16.
const std::vector<Triple>& operands() {
  static const std::vector<Triple> triples = [] {
    std::mt19937 random;
    const auto draw = [&] {
      const float steps = static_cast<float>(random() % 6400) / 16 - 200;
      const std::array kinds = {float_of(random()), float_of(random() % 0x0a000000 + 0x3a000000),
                                steps, special_values()[random() % special_values().size()]};
      return kinds[random() % kinds.size()];
    };
    std::vector<Triple> made;
    for (const float a : special_values()) {
      for (const float b : special_values()) {
        made.push_back({a, b, draw()});
      }
    }
    while (made.size() < 12000) {
      const float a = draw();
      const float b = draw();
      made.insert(made.end(), {{a, b, draw()}, {a, b, -(a * b)}});
    }
    // Sums just beside a midpoint, which rounding to double first would move onto it.
    made.push_back({1 + 0x1p-23f, 1 - 0x1p-23f, 0x1p24f + 2});
    made.push_back({-1 - 0x1p-23f, 1 - 0x1p-23f, 0x1p24f + 2});
    made.push_back({0x1p-75f + 0x1p-98f, 0x1p-75f - 0x1p-98f, 0x1p-127f + 0x1p-149f});
    return made;
  }();
  return triples;
}

std::vector<float> run(Kernel kernel, const std::vector<Triple>& triples) {
  std::array<std::vector<float>, 3> columns;
  for (const Triple& triple : triples) {
    for (std::size_t i = 0; i < triple.size(); ++i) {
      columns[i].push_back(triple[i]);
    }
  }
  const std::array<const float*, 3> pointers = {columns[0].data(), columns[1].data(),
                                                columns[2].data()};
  std::vector<float> results(triples.size());
  kernel(pointers.data(), results.data(), results.size());
  return results;
}

/// The operands that the emulator does not poison.
std::vector<Triple> in_domain(std::string_view probe) {
  const Kernel emulated = probes_of("emulator").at(probe);
  std::vector<Triple> inside;
  for (const Triple& triple : operands()) {
    try {
      run(emulated, {triple});
    } catch (const std::domain_error&) {
      continue;
    }
    inside.push_back(triple);
  }
  return inside;
}

template <class Expected>
void expect_portable(std::string_view probe, Expected expected) {
  const std::vector<Triple> triples = in_domain(probe);
  const std::vector<float> results = run(probes_of("portable").at(probe), triples);
  ASSERT_GT(triples.size(), 500U) << probe;
  for (std::size_t i = 0; i < triples.size(); ++i) {
    const auto [a, b, c] = triples[i];
    ASSERT_TRUE(same_bits(results[i], expected(a, b, c)))
        << probe << " of " << hex(a) << ", " << hex(b) << ", " << hex(c);
  }
}

class Primitives : public OnEachBackend {
  void SetUp() override {
    OnEachBackend::SetUp();
    if (!backends().back().runs_here) {
      GTEST_SKIP() << "the emulator, which knows the domains, needs " << backends().back().needs;
    }
  }
};

/// The relative error that lane/approximate.hpp allows. Every other primitive must have the same bits.
const std::map<std::string_view, double> approximation_errors = {{"fast_rcp", 0x1p-23},
                                                                 {"fast_sqrt", 0x1p-23},
                                                                 {"fast_rsqrt", std::exp2(-22.9)},
                                                                 {"rcp_estimate", 0x1p-10},
                                                                 {"sqrt_estimate", 0x1p-10}};

/// Whether `result` is within `error` of the exact value, or is that value flushed to zero. A portable
/// definition, which gave `expected`, is itself within 2^-23.
bool is_approximation(float result, float expected, double error) {
  const double tolerance = (error + 0x1p-23) * std::fabs(expected);
  const bool may_flush = std::fabs(expected) - tolerance < 0x1p-126;
  return same_bits(result, expected) ||
         (may_flush && same_bits(result, std::copysign(0.0f, expected))) ||
         (std::isfinite(expected) && std::fabs(double{result} - expected) < tolerance);
}

/// `run_probe(name, triples)` gives a backend's results.
template <class RunProbe>
void expect_portable_results(const RunProbe& run_probe) {
  for (const auto& [name, portable] : probes_of("portable")) {
    const std::vector<Triple> triples = in_domain(name);
    const std::vector<float> expected = run(portable, triples);
    const std::vector<float> results = run_probe(name, triples);
    ASSERT_GT(triples.size(), 500U) << name;
    ASSERT_EQ(results.size(), triples.size()) << name;
    const auto error = approximation_errors.find(name);
    for (std::size_t i = 0; i < triples.size(); ++i) {
      const auto [a, b, c] = triples[i];
      testing::AssertionResult matches = same_bits(results[i], expected[i]);
      if (!matches && error != approximation_errors.end()) {
        const bool reads_zero = std::fpclassify(a) == FP_SUBNORMAL &&
                                same_bits(results[i], run(portable, {{a * 0.0f, b, c}})[0]);
        if (reads_zero || is_approximation(results[i], expected[i], error->second)) {
          continue;
        }
      }
      ASSERT_TRUE(matches) << name << " of " << hex(a) << ", " << hex(b) << ", " << hex(c);
    }
  }
}

TEST_P(Primitives, MatchThePortableDefinitionsOnTheirDomains) {
  expect_portable_results(
      [probes = probes_of(backend().name)](std::string_view name, const auto& triples) {
        return run(probes.at(name), triples);
      });
}

std::vector<std::string_view> all_but_portable() {
  auto names = backend_names();
  names.erase(names.begin());
  return names;
}
INSTANTIATE_TEST_SUITE_P(, Primitives, testing::ValuesIn(all_but_portable()), named);

class PortablePrimitives : public Primitives {};

TEST_P(PortablePrimitives, MatchTheCLibrary) {
  expect_portable("fma", [](float a, float b, float c) { return std::fma(a, b, c); });
  expect_portable("fnma", [](float a, float b, float c) { return std::fma(-a, b, c); });
  expect_portable("ieee_div", [](float a, float b, float) { return a / b; });
  expect_portable("ieee_sqrt", [](float a, float, float) { return std::sqrt(a); });
  expect_portable("rint", [](float a, float, float) { return std::rint(a); });
  expect_portable("floor", [](float a, float, float) { return std::floor(a); });
  expect_portable("ceil", [](float a, float, float) { return std::ceil(a); });
  expect_portable("trunc", [](float a, float, float) { return std::trunc(a); });
  expect_portable("split_exponent", [](float a, float, float) { return std::logb(a); });
  expect_portable("split_mantissa",
                  [](float a, float, float) { return std::scalbn(a, -std::ilogb(a)); });
  expect_portable("scale", [](float a, float b, float) {
    return std::isnan(a) ? a : std::ldexp(a, static_cast<int>(std::floor(b)));
  });
  expect_portable("fast_rcp", [](float a, float, float) { return 1 / a; });
  expect_portable("fast_sqrt", [](float a, float, float) { return std::sqrt(a); });
  expect_portable("fast_rsqrt", [](float a, float, float) { return 1 / std::sqrt(a); });
  expect_portable("from_bfloat16",
                  [](float a, float, float) { return float_of(bits_of(a) << 16); });
  expect_portable("to_bfloat16", [](float a, float, float) {
    const int last_bit = std::clamp(std::ilogb(a), -126, 127) - 7;
    return std::ldexp(std::rint(std::ldexp(a, -last_bit)), last_bit);
  });
  expect_portable("to_long", [](float a, float b, float) {
    using Limits = std::numeric_limits<long long>;
    const long long saturated = a > 0 ? Limits::max() : Limits::min();
    const long long nearest = std::fabs(a) < 0x1p63f ? std::llrint(a) : saturated;
    return static_cast<float>(nearest >> (bits_of(b) & 40) & 0xffffff);
  });
  expect_portable("multiply_high", [](float a, float b, float) {
    return static_cast<float>((std::uint64_t{bits_of(a)} * bits_of(b) >> 32) & 0xffffff);
  });
}
INSTANTIATE_TEST_SUITE_P(, PortablePrimitives, testing::Values("portable"), named);

// tests/arm defines this where it can cross-compile.
#if defined(NEON_PROBE_COMMAND)
std::vector<float> run_neon_probe(std::string_view name, const std::vector<Triple>& triples) {
  FILE* const input = std::tmpfile();
  if (input == nullptr) {
    return {};
  }
  std::fwrite(triples.data(), sizeof(Triple), triples.size(), input);
  std::fflush(input);
  const std::string command =
      NEON_PROBE_COMMAND " " + std::string(name) + " </dev/fd/" + std::to_string(fileno(input));
  std::vector<float> results;
  if (FILE* const output = popen(command.c_str(), "r")) {
    results.resize(triples.size());
    results.resize(std::fread(results.data(), sizeof(float), results.size(), output));
    EXPECT_EQ(pclose(output), 0) << command;
  }
  std::fclose(input);
  return results;
}

TEST_P(PortablePrimitives, MatchNeonUnderQemu) { expect_portable_results(run_neon_probe); }
#endif

}  // namespace
}  // namespace simt_math::test
