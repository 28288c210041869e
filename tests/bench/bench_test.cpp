// What simt-bench measures and reports. No test here judges a time.
#include <gmock/gmock.h>

#include "bench/peers.hpp"
#include "tests/support/command.hpp"
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

using bench::Inputs;
using bench::Workload;
using testing::HasSubstr;

Outcome bench(const std::string& arguments) {
  return run_command("'" SIMT_BENCH "' " + arguments + " --repetitions 1");
}

template <class Predicate>
long count_of(std::string_view function, Inputs inputs, Predicate predicate) {
  const Workload workload(find_function(function), inputs);
  return std::count_if(workload.argument(0), workload.argument(0) + Workload::size, predicate);
}

TEST(Workloads, HoldWhatTheirNamesSay) {
  const auto unusual = [](float x) { return !(x >= 1 && x <= 20); };
  EXPECT_EQ(count_of("acoshf", Inputs::typical, unusual), 0);
  EXPECT_NEAR(count_of("acoshf", Inputs::dirty, unusual), Workload::size / 16.0, 30);
  EXPECT_EQ(count_of("acoshf", Inputs::wide, [](float x) { return !(x >= 1 && x < inf); }), 0);
  EXPECT_GT(count_of("acoshf", Inputs::wide, [](float x) { return x > 1e19f; }), 900);
  EXPECT_NEAR(count_of("logf", Inputs::typical, [](float x) { return x < 1; }),
              Workload::size / 2.0, 80);
}

// A wrong symbol or calling convention would otherwise be timed without complaint.
TEST(Peers, ComputeTheFunctionsThatTheyAreRacedOn) {
  std::vector<bench::Peer> peers = {bench::c_library()};
  for (const Backend& backend : backends()) {
    if (backend.runs_here && (backend.name == "avx2" || backend.name == "avx512")) {
      const auto more = bench::vector_peers(backend.name == "avx2" ? 8 : 16);
      peers.insert(peers.end(), more.begin(), more.end());
    }
  }
  int checked = 0;
  for (const bench::Peer& peer : peers) {
    for (const Function& function : functions()) {
      for (const Tier tier : {Tier::precise, Tier::fast}) {
        if (const kernels::Kernel kernel = peer.find(function, tier)) {
          Workload workload(function, Inputs::typical);
          workload.run(kernel);
          const Arguments last = {workload.argument(0)[2047], workload.argument(1)[2047]};
          const Case judged =
              target_of(function.name).subject().judge(last, workload.results()[2047]);
          EXPECT_LT(judged.error, 4) << peer.name() << " " << function.name;
          ++checked;
        }
        if (const kernels::Kernel kernel = peer.compose(function, tier)) {
          Workload workload(function, Inputs::typical);
          workload.run(kernel);
          for (int i = 0; i < 50; ++i) {
            EXPECT_NEAR(workload.results()[i],
                        target_of(function.name).subject()({workload.argument(0)[i]}), 1e-5)
                << peer.name() << " " << function.name;
          }
        }
      }
    }
  }
  EXPECT_GE(checked, 20);
}

TEST(Peers, AnAbsentOneSaysWhy) {
  const auto symbols = [](const Function&, Tier, int) { return std::vector<std::string>{"expf"}; };
  const bench::Peer peer("absent", "libnot-installed.so", symbols, 1);
  EXPECT_THAT(peer.absence(), HasSubstr("libnot-installed.so"));
  EXPECT_EQ(peer.find(find_function("expf"), Tier::fast), nullptr);
}

TEST(SimtBench, FastMathShowsEachFormWithTheFlagOffAndOn) {
  const ScratchFile file;
  ASSERT_EQ(bench("fast-math coshf --json " + file.path()).status, 0);
  const auto rows = file.json()["results"];
  ASSERT_EQ(rows.size(), 6U);
  EXPECT_EQ(rows[0]["tier"], "legacy");
  EXPECT_EQ(rows[3]["fast_math"], true);
  EXPECT_GT(rows[1]["max_ulp"], rows[0]["max_ulp"]) << "the flag costs the baseline accuracy";
  EXPECT_EQ(rows[3]["max_ulp"], rows[2]["max_ulp"]) << "and the precise tier none";
  EXPECT_DOUBLE_EQ(rows[2]["host_speedup_dirty"],
                   rows[0]["ns_dirty"].get<double>() / rows[2]["ns_dirty"].get<double>());
}

TEST(SimtBench, PeersAreRacedOrNamedAsMissing) {
  if (widest_backend().name != "avx2" && widest_backend().name != "avx512") {
    GTEST_SKIP() << "needs AVX2";
  }
  const ScratchFile file;
  ASSERT_EQ(bench("peers expf --backend avx2 --json " + file.path()).status, 0);
  const auto report = file.json();
  ASSERT_EQ(report["results"].size(), 6U);
  for (const std::string peer : {"svml", "sleef", "libmvec"}) {
    EXPECT_NE(report["missing_peers"].contains(peer), report["results"][5].contains(peer + "_ns"))
        << peer;
  }
  const auto row = report["results"][5];
  EXPECT_DOUBLE_EQ(row["ratio"], row[row["fastest"].get<std::string>() + "_ns"].get<double>() /
                                     row["ns"].get<double>());
  EXPECT_LE(row["ratio"], row["libmvec_ns"].get<double>() / row["ns"].get<double>());
  EXPECT_NEAR(row["operations"], 14, 4);
}

TEST(SimtBench, TracesABaselineBesideTheNewFunction) {
  const Outcome outcome = run_command("'" SIMT_BENCH "' trace atan2f --tier legacy");
  if (!backends().back().runs_here) {
    GTEST_SKIP() << outcome.output;
  }
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, HasSubstr("splits at inverse_trigonometric.hpp:"));
  EXPECT_THAT(outcome.output, HasSubstr("precise"));
}

TEST(SimtBench, EarlyReturnsCostSlotsOnlyOnceLanesPart) {
  if (!backends().back().runs_here) {
    GTEST_SKIP() << "the emulator needs " << backends().back().needs;
  }
  const ScratchFile file;
  ASSERT_EQ(bench("divergence --json " + file.path()).status, 0);
  const auto rows = file.json()["results"];
  EXPECT_EQ(rows.front()["early_returns_lane_efficiency"], 1);
  EXPECT_LT(rows.back()["early_returns_lane_efficiency"], 0.9);
  EXPECT_EQ(rows.back()["tail_overrides_slots"], rows.front()["tail_overrides_slots"]);
  EXPECT_EQ(rows.back()["same_results"], "yes");
}

TEST(SimtBench, ArraysEqualScalarCallsAtEverySize) {
  const ScratchFile file;
  ASSERT_EQ(bench("arrays copysignf --json " + file.path()).status, 0);
  const auto rows = file.json()["results"];
  EXPECT_EQ(rows.back()["elements"], 1 << 26);
  EXPECT_EQ(rows.back()["operands"], "as");
  for (const auto& row : rows) {
    EXPECT_EQ(row["equals_scalar"], "yes") << row;
  }
}

TEST(SimtBench, BadRequestsNameTheirCauseAndExitWithTwo) {
  for (const auto& [arguments, cause] : {std::pair{"peers exp", "unknown function 'exp'"},
                                         {"peers --backend portable", "avx512, avx2 or scalar"},
                                         {"peers floorf", "none is named"},
                                         {"fast-math --backend z80", "unknown backend"}}) {
    const Outcome outcome = bench(arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.output, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace simt_math::test
