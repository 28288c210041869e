// Bounds and digests on a stratified sample. CI sweeps all inputs on the widest backend as well.
#include <set>

#include "tests/support/stored_digests.hpp"
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

using lockstep::Push;

/// Judges targets, but not one whose bits have been judged already.
class Judged {
 public:
  void assume(const Target& target) { digests_.emplace(target.function, sample_digest(target)); }

  void expect_within_bound(const Target& target) {
    if (digests_.emplace(target.function, sample_digest(target)).second) {
      EXPECT_TRUE(passes(run_check(target, sampled())));
    }
  }

 private:
  std::set<std::pair<const Function*, std::uint64_t>> digests_;
};

bool has_own_fast_tier(const Function& function) {
  return target_of(function.name, Tier::fast).kernel() != target_of(function.name).kernel();
}

TEST(PreciseTier, KeepsItsBounds) {
  for (const Function& function : functions()) {
    EXPECT_TRUE(passes(run_check(target_of(function.name), sampled())));
  }
}

#if defined(__x86_64__)
TEST(FlushingSubnormals, CostsOneUlpAtMost) {
  Judged judged;
  for (const Function& function : functions()) {
    for (const Tier tier : {Tier::precise, Tier::fast}) {
      for (const Backend* backend : {&widest_backend(), &find_backend("avx128")}) {
        judged.expect_within_bound({&function, tier, backend, true, true});
      }
    }
  }
}
#endif

class Accuracy : public OnEachBackend {};

TEST_P(Accuracy, PreciseTierHasTheStoredDigests) {
  for (const Function& function : functions()) {
    EXPECT_EQ(sample_digest({&function, Tier::precise, &backend()}),
              get_stored_digest(function, Tier::precise))
        << function.name;
  }
}

TEST_P(Accuracy, FastTierKeepsItsBounds) {
  Judged judged;
  for (const Function& function : functions()) {
    if (has_own_fast_tier(function)) {
      judged.assume(target_of(function.name));
      judged.expect_within_bound({&function, Tier::fast, &backend()});
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Accuracy, testing::ValuesIn(backend_names()), named);

class Approximations : public OnEachBackend {};

// No function uses three approximations, and every one that uses two has exp2 among them. So these
// four settings hold every combination of ends.
TEST_P(Approximations, FastTierKeepsItsBoundsAtTheEndsOfTheirErrors) {
  Judged judged;
  for (const Function& function : functions()) {
    if (!has_own_fast_tier(function)) {
      continue;
    }
    Target target{&function, Tier::fast, &backend()};
    judged.assume(target);
    for (const Push others : {Push::down, Push::up}) {
      for (const Push exp2 : {Push::down, Push::up}) {
        target.approximations = {others, others, exp2, others};
        judged.expect_within_bound(target);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Approximations, testing::Values("emulator"), named);

}  // namespace
}  // namespace simt_math::test
