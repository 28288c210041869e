// Users' kernels on the emulator: control flow, what lanes do together, layouts and profiles.
#include <gmock/gmock.h>

#include <memory>
#include <numeric>
#include <random>
#include <simt_math/lane/backend/root_correction.hpp>
#include <simt_math/lockstep/layout.hpp>
#include <simt_math/lockstep/profile.hpp>

#include "examples/emulator/warp_kernels.hpp"

namespace simt_math::test {
namespace {

using namespace lockstep;
using lane::lane_id;
using testing::HasSubstr;

template <class V>
std::vector<float> stored(const V& warp) {
  std::vector<float> values(V::lanes);
  warp.store(values.data());
  return values;
}

/// Multiples of 1/8, with many ties, whose sums are exact.
std::vector<float> scores(int count) {
  std::mt19937 random(count);
  std::vector<float> values(count);
  for (float& value : values) {
    value = static_cast<float>(random() % 64) / 8 - 4;
  }
  return values;
}

template <class V>
class Warps : public testing::Test {
  void SetUp() override { machine = {}; }
  void TearDown() override { machine = {}; }
};
using Sizes = testing::Types<Warp, Warp64>;
TYPED_TEST_SUITE(Warps, Sizes, );

TYPED_TEST(Warps, SumAsTheHostDoes) {
  for (const int count : {0, 1, 33, 64, 1000}) {
    const std::vector<float> values = scores(count);
    EXPECT_THAT(stored(warp_kernels::sum<TypeParam>(values.data(), count)),
                testing::Each(std::accumulate(values.begin(), values.end(), 0.0f)));
  }
}

TYPED_TEST(Warps, FindTheTopKAsTheHostDoes) {
  for (const int count : {5, 32, 65, 300}) {
    const std::vector<float> keys = scores(count);
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return std::pair(-keys[a], a) < std::pair(-keys[b], b); });
    order.resize(std::min(count, 20));

    std::vector<float> top(order.size());
    std::vector<int> indices(order.size());
    warp_kernels::top_k<TypeParam>(keys.data(), count, static_cast<int>(order.size()), top.data(),
                                   indices.data());
    EXPECT_EQ(indices, order);
    EXPECT_EQ(top.back(), keys[order.back()]);
  }
}

TYPED_TEST(Warps, TakeASoftmaxAsTheHostDoes) {
  std::vector<float> values = scores(77);
  double total = 0;
  for (float& value : values) {
    total += std::exp(double{value});
    value += 500;
  }
  std::vector<float> shares(values.size());
  warp_kernels::softmax<TypeParam>(values.data(), shares.data(), 77);
  for (std::size_t i = 0; i < values.size(); ++i) {
    EXPECT_NEAR(shares[i] / (std::exp(values[i] - 500.0) / total), 1, 1e-6);
  }
}

TYPED_TEST(Warps, LeaveALoopOneByOneAndReconverge) {
  using V = TypeParam;
  V x = to_float(lane_id<V>() + 1);
  V steps = 0;
  for (lane::Loop<V> loop; loop.continues(x > 1);) {
    const V half = x * 0.5f;
    loop.assign(x, branch(floor(half) == half, [&] { return half; }, [&] { return fma(x, 3, 1); }));
    loop.assign(steps, steps + 1);
    if (!loop.continues(steps < 20)) {
      break;
    }
  }
  EXPECT_EQ(machine.active, all_lanes);
  EXPECT_LT(machine.counts.lane_efficiency(), 1);
  for (int lane = 0; lane < V::lanes; ++lane) {
    int expected = 0;
    for (int n = lane + 1; n > 1 && expected < 20; ++expected) {
      n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    }
    EXPECT_EQ(stored(steps)[lane], expected) << lane;
  }
}

TYPED_TEST(Warps, ShuffleOnlyWhenWholeAndVoteAmongTheActive) {
  using V = TypeParam;
  const V x = to_float(lane_id<V>());
  constexpr int last = V::lanes - 1;
  EXPECT_EQ(stored(shuffle(x, last))[0], last);
  EXPECT_EQ(stored(shuffle_down(x, 2))[last - 2], last);
  EXPECT_EQ(stored(shuffle_down(x, 2))[last - 1], last - 1);
  EXPECT_EQ(stored(shuffle_up(x, 2))[1], 1);
  EXPECT_EQ(stored(shuffle_up(x, 2))[2], 0);
  EXPECT_THROW(stored(shuffle(x, last + 1)), std::domain_error);
  when(x < 4, [&] {
    EXPECT_EQ(ballot(x > 1), 0b1100U);
    EXPECT_TRUE(all(x < 4));
    EXPECT_FALSE(any(x > 10));
    EXPECT_THROW(shuffle_xor(x, 1), std::domain_error);
  });
}

TYPED_TEST(Warps, TheLibrarysVotesAreRightInsideTheCallersBranches) {
  using V = TypeParam;
  const V lane = to_float(lane_id<V>());
  const V x = select(lane == 3, 1e30f, lane);
  const auto function = [](auto v) { return simt_math::fmodf(v, 0.3f); };
  const auto y =
      stored(branch(lane < 7, [&] { return function(x); }, [&] { return function(x + 1); }));
  for (int i = 0; i < V::lanes; ++i) {
    EXPECT_EQ(y[i], std::fmod(stored(x)[i] + (i < 7 ? 0.0f : 1.0f), 0.3f)) << i;
  }
}

TYPED_TEST(Warps, ShuffleAsThePortableDefinitionsDo) {
  const auto lane = lane_id<TypeParam>();
  const auto value = lane * 7 + 1;
  const auto expect_portable_result = [&](auto op, const auto& operand) {
    EXPECT_EQ(stored(to_float(lane::apply(op, value, operand))),
              stored(to_float(portable(op, value, operand))));
  };
  for (int distance = 0; distance < TypeParam::lanes; ++distance) {
    // The same in every lane, and then different in each.
    for (const auto& operand : {lane::IntOf<TypeParam>(distance), lane ^ distance}) {
      expect_portable_result(op::shuffle_xor{}, operand);
      expect_portable_result(op::shuffle_down{}, operand);
      expect_portable_result(op::shuffle_up{}, operand);
    }
  }
}

TEST(Layouts, MapLanesToElements) {
  const Layout rows("(4,8):(8,1)");
  EXPECT_EQ((std::array{rows(0), rows(1), rows(4), rows(31)}), (std::array{0, 8, 1, 31}));
  const Layout nested(" ((2, 2), 16) : ((1, 100), 2)");
  EXPECT_EQ((std::array{nested.lanes(), nested(1), nested(2), nested(4)}),
            (std::array{64, 1, 100, 2}));
}

TEST(Layouts, VisitEachElementOnce) {
  std::vector<float> visits(1000);
  Layout("(4,8):(64,1)").for_each_warp<Warp>(1000, [&](auto index) {
    scatter(visits.data(), index, gather(visits.data(), index) + 1);
  });
  EXPECT_THAT(visits, testing::Each(1));
  EXPECT_EQ(machine.active, all_lanes);
}

TEST(Layouts, BadOnesNameTheirCause) {
  for (const auto& [text, cause] : {std::pair{"(4,8):(8)", "nest alike"},
                                    {"((4,2),4):(1,(4,8))", "((_,_),_) and the strides (_,(_,_))"},
                                    {"", "integer or '(' at column 1, found the end"},
                                    {"(4,8):(-8,1)", "non-negative integer or '(' at column 8"},
                                    {"(32,n):(1,n)", "column 5, found 'n):(1,n)'"},
                                    {"(32,):(1,)", "integer or '(' at column 5"},
                                    {"():()", "integer or '(' at column 2"},
                                    {"3 2:1", "expected ':' at column 3"},
                                    {"32", "expected ':' at column 3"},
                                    {"32:1 0", "expected the end at column 6"},
                                    {"32:1.5", "expected the end at column 5"},
                                    {"32:1:1", "expected the end at column 5"},
                                    {"(4 8):(8 1)", "expected ',' or ')' at column 4"},
                                    {"(4,8):(8,1", "expected ',' or ')' at column 11"},
                                    {"32:4294967297", "4294967297 exceeds 2^30"},
                                    {"32:99999999", "stride 99999999, an offset exceeds 2^30"},
                                    {"(4,4):(1,4)", "32 or 64"},
                                    {"(99999999,0):(1,1)", "32 or 64"},
                                    {"64:1", "the warp has 32 lanes"},
                                    {"(4,8):(1,1)", "two lanes would take element 1"}}) {
    const auto run = [text = text] { Layout(text).for_each_warp<Warp>(100, [](auto) {}); };
    EXPECT_THAT(run, testing::ThrowsMessage<std::invalid_argument>(HasSubstr(cause))) << text;
  }
}

TEST(Layouts, ParseAllOfALongText) {
  const std::string open(100'000, '(');
  const std::string close(100'000, ')');
  EXPECT_EQ(Layout(open + "32" + close + ':' + open + '2' + close)(31), 62);
  EXPECT_THROW(Layout("32:1" + std::string(2000, ' ') + 'x'), std::invalid_argument);
}

/// Issues a comparison, a divergent branch, its reconvergence, and a sum in 8 lanes.
template <class V>
void run_divergent_sum() {
  V x = V::load(stored(V(1)).data());
  when(lane_id<V>() < 8, [&] { x += x; });
}
constexpr unsigned divergent_sum_slots = 5;

TEST(Profiles, NestedOnesEachCountTheirOwnLifetime) {
  const auto describe = [](Profile& profile) { return profile.summary() + profile.trace(); };
  const auto describe_runs = [&](int run_count) {
    Profile profile;
    for (int run = 0; run < run_count; ++run) {
      run_divergent_sum<Warp>();
    }
    return describe(profile);
  };
  const std::string expected[] = {describe_runs(1), describe_runs(2), describe_runs(3)};

  auto outer = std::make_unique<Profile>();
  run_divergent_sum<Warp>();
  EXPECT_EQ(describe_runs(1), expected[0]);
  Profile overlapping;
  run_divergent_sum<Warp>();
  EXPECT_EQ(outer->counts().slots(), 3 * divergent_sum_slots);
  EXPECT_EQ(describe(*outer), expected[2]);
  outer.reset();
  run_divergent_sum<Warp>();
  EXPECT_EQ(describe(overlapping), expected[1]);
}

TEST(Profiles, RestartTheirCountsWhenTheMachineIsReset) {
  const Profile outer;
  run_divergent_sum<Warp>();
  run_divergent_sum<Warp>();
  Profile inner;
  machine = {};
  run_divergent_sum<Warp>();
  EXPECT_EQ(outer.counts().slots(), divergent_sum_slots);
  EXPECT_EQ(inner.counts().slots(), divergent_sum_slots);
  EXPECT_EQ(inner.steps().front().slots, divergent_sum_slots - 1);
  EXPECT_EQ(inner.branches().size(), 1U);
}

TEST(Profiles, WeighEachSlotByTheSizeOfItsWarp) {
  Profile profile;
  run_divergent_sum<Warp64>();
  run_divergent_sum<Warp>();
  EXPECT_DOUBLE_EQ(profile.counts().lane_efficiency(),
                   1 - (56.0 + 24) / (divergent_sum_slots * (64 + 32)));
  EXPECT_THAT(profile.trace(), HasSubstr(std::string(8, '#') + std::string(56, '.') + ' '));
}

TEST(Profiles, NameEachDivergentBranchAndDrawTheLanes) {
  const Warp x = to_float(lane_id<Warp>());
  Profile profile;
  const auto twice = [&] { return x + x; };
  const auto cubed = [&] { return x * x * x; };
  const std::string site = "kernels_test.cpp:" + std::to_string(__LINE__ + 1);
  branch(x < 8, twice, cubed);
  branch(x < 99, twice, cubed);
  EXPECT_THAT(profile.summary(), HasSubstr(site + ": diverged 1 of 1 times\n"));
  EXPECT_THAT(profile.summary(), HasSubstr("4 arithmetic, 2 logic"));
  EXPECT_EQ(profile.branches().size(), 2U);
  EXPECT_THAT(profile.trace(), HasSubstr("splits at " + site +
                                         "\n########........................    1\n"
                                         "........########################    2\n"));
}

// HIP's square root rests on this.
TEST(CorrectedRoot, IsRightFromEitherNeighbour) {
  using One = lane::Float<lane::Portable>;
  for (unsigned bits = 0x3f800000; bits < 0x40800000; bits += 7) {
    const auto x = lane::bit_cast<float>(bits);
    const float root = std::sqrt(x);
    for (const float estimate : {std::nextafter(root, 0.0f), root, std::nextafter(root, 9.0f)}) {
      ASSERT_EQ(lane::corrected_root<One>(x, estimate).raw, root) << x;
    }
  }
}

}  // namespace
}  // namespace simt_math::test
