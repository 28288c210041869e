// What several test files use.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "verify/catalog/target.hpp"
#include "verify/report/report.hpp"
#include "verify/report/words.hpp"

namespace simt_math::test {

using namespace verify;

inline constexpr float inf = std::numeric_limits<float>::infinity();
inline constexpr float nan = std::numeric_limits<float>::quiet_NaN();

inline Options sampled() {
  Options options;
  options.sample = true;
  return options;
}

inline Options over(float low, float high) {
  Options options;
  options.range = Range{low, high};
  return options;
}

inline Target target_of(std::string_view function, Tier tier = Tier::precise) {
  return {&find_function(function), tier, &widest_backend()};
}

/// The precise function, but where `fault(arguments, result)` says otherwise.
template <class Fault>
Subject spoiled(std::string_view function, const Fault& fault) {
  Subject subject = target_of(function).subject();
  subject.run = [right = subject.run, last = subject.arity - 1, fault](
                    const float* const* arguments, float* results, std::size_t count) {
    right(arguments, results, count);
    for (std::size_t i = 0; i < count; ++i) {
      results[i] = fault(Arguments{arguments[0][i], arguments[last][i]}, results[i]);
    }
  };
  return subject;
}

/// The digest of the sample. Poison, crosstalk, asymmetry or a result out of range fails the test.
inline std::uint64_t sample_digest(const Target& target) {
  Options options = sampled();
  options.method = Method::none;
  const Result result = run_check(target, options);
  EXPECT_EQ(result.verdict(), Verdict::unjudged) << as_text(result);
  return result.findings.digest;
}

inline std::vector<std::string_view> backend_names() {
  std::vector<std::string_view> names;
  for (const Backend& backend : backends()) {
    names.push_back(backend.name);
  }
  return names;
}

inline std::string named(const testing::TestParamInfo<std::string_view>& info) {
  std::string name(info.param);
  std::replace(name.begin(), name.end(), '.', '_');
  return name;
}

inline testing::AssertionResult passes(const Result& result) {
  if (result.verdict() == Verdict::pass && result.findings.inputs > 0) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << as_text(result);
}

/// Tells the zeros apart, and takes any NaN for any other.
inline testing::AssertionResult same_bits(float actual, float expected) {
  if (canonical_bits(actual) == canonical_bits(expected)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << hex(actual) << " is not " << hex(expected);
}

/// A test that is run once for each backend, and skipped where the processor lacks it.
class OnEachBackend : public testing::TestWithParam<std::string_view> {
 protected:
  void SetUp() override {
    try {
      backend_ = &find_backend(GetParam());
    } catch (const UsageError& error) {
      GTEST_SKIP() << error.what();
    }
  }

  [[nodiscard]] const Backend& backend() const { return *backend_; }

 private:
  const Backend* backend_ = nullptr;
};

}  // namespace simt_math::test
