#include <numeric>
#include <simt_math/lockstep/warp.hpp>

#include "bench/emulation.hpp"
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

using lockstep::machine;
using lockstep::Push;
using lockstep::Unit;
using lockstep::Warp;
using Lanes = std::array<float, Warp::lanes>;

Warp lane_numbers() {
  Lanes numbers{};
  std::iota(numbers.begin(), numbers.end(), 0.0f);
  return Warp::load(numbers.data());
}

Lanes stored(const Warp& warp) {
  Lanes values{};
  warp.store(values.data());
  return values;
}

std::uint64_t slots(Unit unit) { return machine.counts.slots_by_unit[static_cast<int>(unit)]; }

class Emulator : public testing::Test {
  void SetUp() override { machine = {}; }
  void TearDown() override { machine = {}; }
};

TEST_F(Emulator, ChargesEachPrimitiveOnceAWarpByClass) {
  const Warp x = lane_numbers();
  EXPECT_EQ(stored(min_ordered(fma(abs(x), -x, 1.0f), fast_rcp(x + 1.0f)))[3], -8);
  EXPECT_EQ(slots(Unit::arithmetic), 2U);
  EXPECT_EQ(slots(Unit::logic), 1U);
  EXPECT_EQ(slots(Unit::special), 1U);
  EXPECT_EQ(machine.counts.slots(), 4U);
  EXPECT_EQ(machine.counts.lane_efficiency(), 1);
}

TEST_F(Emulator, ADivergentBranchIssuesBothSidesAndReconverges) {
  const Warp x = lane_numbers();
  const Lanes y = stored(branch(x < 8.0f, [&] { return x + 100.0f; }, [&] { return x * x * x; }));
  EXPECT_EQ(y[7], 107);
  EXPECT_EQ(y[8], 512);
  EXPECT_EQ(slots(Unit::arithmetic), 3U);
  EXPECT_EQ(machine.counts.idle_lane_slots, 24U + 2 * 8U);
  EXPECT_EQ(machine.counts.divergent_branches, 1U);
  EXPECT_EQ(machine.active, lockstep::all_lanes);
}

TEST_F(Emulator, AUniformBranchIssuesOneSide) {
  const Warp x = lane_numbers();
  EXPECT_EQ(stored(branch(x < 99.0f, [&] { return x + 1.0f; }, [&] { return x * x * x; }))[4], 5);
  EXPECT_EQ(slots(Unit::arithmetic), 1U);
  EXPECT_EQ(machine.counts.divergent_branches, 0U);
}

TEST_F(Emulator, ALaneThatHasReturnedKeepsItsValue) {
  const Warp x = lane_numbers();
  const auto body = [&] {
    lane::Returns<Warp> returns;
    const auto nested = [&] {
      return branch(x < 6.0f, [] { return Warp(2); }, [] { return Warp(3); });
    };
    if (returns.when(x < 4.0f, [] { return Warp(1); }) || returns.when(x < 8.0f, nested)) {
      return returns.result();
    }
    return returns.finally(4);
  };
  const Lanes y = stored(body());
  EXPECT_EQ((std::array{y[3], y[4], y[7], y[8]}), (std::array<float, 4>{1, 2, 3, 4}));
  EXPECT_EQ(machine.counts.divergent_branches, 3U);
}

TEST_F(Emulator, PoisonThrowsAtAnOutputOrABranchUnlessItIsSelectedAway) {
  const Warp x = lane_numbers();
  const Warp reciprocal = rcp_unchecked(x) + 1.0f;  // lane 0 is outside rcp's domain
  EXPECT_THROW(stored(reciprocal), std::domain_error);
  EXPECT_THROW(stored(select(reciprocal < 2.0f, x, x)), std::domain_error);
  EXPECT_THROW(any(reciprocal < 2.0f), std::domain_error);
  EXPECT_EQ(stored(select(x == 0.0f, 9.0f, reciprocal))[0], 9);
  EXPECT_EQ(
      stored(branch(x == 0.0f, [&] { return x; }, [&] { return rcp_unchecked(x); }))[2], 0.5f);
}

TEST_F(Emulator, ApproximationsGoToTheEndsOfTheirDocumentedErrors) {
  const auto all_four = [](Push push) {
    machine.approximations = {push, push, push, push};
    return std::array{stored(fast_rcp(Warp(0.625f)))[0], stored(fast_sqrt(Warp(2.25f)))[0],
                      stored(fast_exp2(Warp(0.5f)))[0], stored(fast_log2(Warp(1)))[0]};
  };
  constexpr float ulp = 0x1p-23f;
  constexpr float root_two = M_SQRT2;
  // 1.6f is above 1.6, so it is itself the last float within 1 ULP on that side.
  EXPECT_EQ(all_four(Push::up), (std::array{1.6f, 1.5f + ulp, root_two + 2 * ulp, 2 * ulp}));
  EXPECT_EQ(all_four(Push::down),
            (std::array{1.6f - ulp, 1.5f - ulp, root_two - 2 * ulp, -2 * ulp}));
  EXPECT_EQ(stored(fast_rcp(Warp(1e-40f)))[0], inf);
  EXPECT_EQ(stored(fast_exp2(Warp(-127)))[0], 0);
}

class Divergence : public OnEachBackend {};

TEST_P(Divergence, TheLibraryHasNoneAndTheBaselinesDo) {
  for (const Function& function : functions()) {
    for (const Tier tier : all_tiers) {
      const kernels::Kernel kernel = backend().strict.find(function, tier);
      if (kernel == nullptr) {
        continue;
      }
      const auto dirty = bench::emulate(kernel, function, bench::Inputs::dirty);
      EXPECT_EQ(machine.counts.slots_by_unit[static_cast<int>(Unit::control)] != 0,
                tier == Tier::legacy || function.promises.has_vote)
          << function.name;
      EXPECT_EQ(dirty.divergent_branches == 0, tier != Tier::legacy) << function.name;
      EXPECT_EQ(dirty.lane_efficiency == 1, tier != Tier::legacy) << function.name;
    }
  }
}
INSTANTIATE_TEST_SUITE_P(, Divergence, testing::Values("emulator"), named);

}  // namespace
}  // namespace simt_math::test
