// Control flow on the emulator gives what one lane gives.
#include <gmock/gmock.h>

#include <simt_math/float/frexpf.hpp>
#include <simt_math/lockstep/warp.hpp>

#include "tests/lockstep/program_generator.hpp"

namespace simt_math::test {
namespace {

using lane::lane_id;
using lane::Loop;
using lane::Returns;
using lockstep::machine;
using lockstep::Warp;
using OneLane = lane::Float<lane::Portable>;

template <class V>
void expect_random_programs_match_one_lane(unsigned program_count) {
  machine = {};
  for (unsigned seed = 0; seed < program_count; ++seed) {
    const std::vector<Statement> program = generate_program(seed);
    std::vector<float> expected = generate_memory(seed, V::lanes);
    std::vector<float> actual = expected;
    for (int lane = 0; lane < V::lanes; ++lane) {
      Interpreter<OneLane>(program.data(), &expected[lane], V::lanes).run_program();
    }
    Interpreter<V>(program.data(), actual.data(), V::lanes).run_program();
    ASSERT_EQ(actual, expected) << "seed " << seed;
    ASSERT_EQ(machine.active, lockstep::all_lanes) << "seed " << seed;
  }
  EXPECT_GT(machine.counts.divergent_branches, 5 * program_count);
}

TEST(ControlFlow, RandomProgramsOnWarpMatchOneLane) {
  expect_random_programs_match_one_lane<Warp>(2000);
}

TEST(ControlFlow, RandomProgramsOnWarp64MatchOneLane) {
  expect_random_programs_match_one_lane<lockstep::Warp64>(1000);
}

/// Runs `kernel` on the lane indices, on a warp and lane by lane. Both must give `expected(index)`.
template <class Kernel, class Expected>
void expect_each_lane(Kernel kernel, Expected expected) {
  float results[Warp::lanes];
  kernel(to_float(lane_id<Warp>())).store(results);
  for (int lane = 0; lane < Warp::lanes; ++lane) {
    EXPECT_EQ(results[lane], expected(lane)) << "warp, lane " << lane;
    EXPECT_EQ(kernel(OneLane(lane)).raw, expected(lane)) << "one lane, lane " << lane;
  }
}

TEST(ControlFlow, BranchWithoutResultMasksCompoundAssignmentsAndOutputParameters) {
  expect_each_lane(
      [](auto x) {
        lane::IntOf<decltype(x)> n = 6;
        auto is_one = x < 0.0f;
        branch(
            x < 4.0f,
            [&] {
              n <<= 2;
              is_one |= x == 1.0f;
            },
            [&] { simt_math::frexpf(x, &n); });
        return select(is_one, -1.0f, to_float(n));
      },
      [](int lane) { return lane == 1  ? -1
                            : lane < 4 ? 24
                                       : std::ilogb(lane) + 1; });
}

TEST(ControlFlow, ReturnInsideLoopKeepsLanesThatLeftTheLoop) {
  expect_each_lane(
      [](auto limit) {
        using V = decltype(limit);
        Returns<V> returns;
        V index = 0.0f;
        for (Loop<V> loop; loop.continues(index < limit); index += 1.0f) {
          if (returns.when(index == 5.0f, [&] { return limit * 2.0f; })) {
            return returns.result();
          }
        }
        return returns.finally(-index);
      },
      [](int lane) { return lane > 5 ? 2 * lane : -lane; });
}

TEST(ControlFlow, LanesReconvergeWhenAConstructEndsBeforeItsScope) {
  expect_each_lane(
      [](auto x) {
        using V = decltype(x);
        Loop<V> descending;
        Loop<V> ascending;
        while (descending.continues(x > 20.0f)) {
          x -= 1.0f;
        }
        while (ascending.continues(x < 10.0f)) {
          x += 1.0f;
        }
        Returns<lane::Pair<V, V>> returns;
        returns.when(x == 15.0f, [] { return lane::Pair<V, V>{1.0f, 2.0f}; });
        x = returns.finally({0.0f, x}).second;
        x *= 2.0f;
        return x;
      },
      [](int lane) { return lane == 15 ? 4 : 2 * std::clamp(lane, 10, 20); });
}

TEST(ControlFlow, FinallyInsideDivergentLoopThrows) {
  const auto run = [] {
    Returns<Warp> returns;
    Loop<Warp> loop;
    loop.continues(lane_id<Warp>() < 3);
    returns.finally(1.0f);
  };
  EXPECT_THAT(run, testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("finally")));
  EXPECT_EQ(machine.active, lockstep::all_lanes);
}

TEST(ControlFlow, AssignmentMergesPoison) {
  const Warp x = to_float(lane_id<Warp>());
  float results[Warp::lanes];
  Warp y = rcp_unchecked(x);  // lane 0 is outside the domain
  when(x > 0.0f, [&] { y = x; });
  EXPECT_THROW(y.store(results), std::domain_error);
  const Warp poisoned = y;
  when(x == 0.0f, [&] { y = 5.0f; });
  when(x > 0.0f, [&] { y = poisoned; });
  y.store(results);
  EXPECT_EQ(results[0], 5);
}

TEST(ControlFlow, ConstantAssignedToSomeLanesIsNotFolded) {
  Warp y = 1.0f;
  when(lane_id<Warp>() < 3, [&] { y = 2.0f; });
  machine = {};
  y += 1.0f;
  EXPECT_EQ(machine.counts.slots(), 1U);
}

}  // namespace
}  // namespace simt_math::test
