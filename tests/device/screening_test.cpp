// `--backend cuda`, on stand_in.cpp.
#include "tests/support/command.hpp"

namespace simt_math::test {
namespace {

using testing::HasSubstr;

Outcome with_stand_in(const std::string& program, const std::string& arguments) {
  return run_command("LD_LIBRARY_PATH='" STAND_IN_FOLDER "' '" + program + "' " + arguments);
}

TEST(DeviceSweeps, FindWhatTheHostsFind) {
  for (const std::string check :
       {"expf --sample", "expf --range 80:90", "sinf --sample", "sinf --range 3:4",
        "acosf --range 0.9:1.1", "atan2f --range 1:1.5 --budget 100000"}) {
    const ScratchFile host;
    const ScratchFile device;
    ASSERT_EQ(ulp("sweep " + check + " --json " + host.path()).status, 0);
    const Outcome outcome =
        with_stand_in(SIMT_ULP, "sweep " + check + " --backend cuda --json " + device.path());
    ASSERT_EQ(outcome.status, 0) << outcome.output;
    const auto expected = host.json()["results"][0];
    const auto found = device.json()["results"][0];
    EXPECT_EQ(found["backend"], "cuda (stand-in)");
    for (const char* key : {"digest", "inputs", "max_ulp", "worst_input", "wrong_specials"}) {
      EXPECT_EQ(found[key], expected[key]) << check << ": " << key;
    }
    EXPECT_NEAR(
        found["correctly_rounded"].get<double>() / expected["correctly_rounded"].get<double>(), 1,
        1e-4);
  }
}

TEST(DeviceSweeps, CatchOneWrongResult) {
  const Outcome outcome =
      with_stand_in(SIMT_ULP, "sweep expf --backend cuda --tier cuda --range 1:2");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("0x1.3c0ca2p+0"));
}

TEST(DeviceSweeps, DoNotMergeAcrossBuildsOfThePlugin) {
  const ScratchFile plugin("libsimt_math_cuda.so");
  std::filesystem::copy_file(STAND_IN_FOLDER "/libsimt_math_cuda.so", plugin.path());
  const auto run_shard = [&](const std::string& index) {
    const std::string report = plugin.path() + "." + index;
    const Outcome outcome =
        run_command("LD_LIBRARY_PATH=" + std::filesystem::path(report).parent_path().string() +
                    " '" SIMT_ULP "' sweep expf --backend cuda --sample --shard " + index +
                    "/2 --json " + report);
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    return " " + report;
  };
  const std::string first = run_shard("1");
  EXPECT_EQ(ulp("merge" + first + run_shard("2")).status, 0);
  std::ofstream(plugin.path(), std::ios::app) << "rebuilt";
  expect_refused("merge" + first + run_shard("2"), "different builds");
}

TEST(DeviceSweeps, NameWhatIsMissing) {
  const Outcome lacking = with_stand_in(SIMT_ULP, "sweep acosf --backend cuda --tier intrinsic");
  EXPECT_EQ(lacking.status, 2);
  EXPECT_THAT(lacking.output, HasSubstr("acosf has no intrinsic form"));

  const Outcome hidden =
      run_command("CUDA_VISIBLE_DEVICES= '" SIMT_ULP "' sweep expf --backend cuda");
  EXPECT_EQ(hidden.status, 2);
  EXPECT_THAT(hidden.output, HasSubstr("no GPU to use"));
}

TEST(DeviceTimes, StandBesideTheirErrors) {
  const ScratchFile file;
  const Outcome outcome =
      with_stand_in(SIMT_BENCH, "peers expf --backend cuda --repetitions 1 --json " + file.path());
  ASSERT_EQ(outcome.status, 0) << outcome.output;
  const auto rows = file.json()["gpu"]["results"];
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[1]["form"], "cuda");
  EXPECT_LT(rows[0]["max_ulp"], 1);
  EXPECT_TRUE(rows[0].contains("streaming_ps_mixed") && rows[0].contains("computing_ps_uniform"));
}

}  // namespace
}  // namespace simt_math::test
