// Every report names the unit of its errors where that is not the ULP, also a stored one.
#include "tests/support/command.hpp"

namespace simt_math::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ErrorUnits, EveryFormOfReportOnJnSaysThatItsBoundIsAbsolute) {
  const std::string sweep = "sweep jnf --range 1:9 --budget 100";
  for (const std::string& command :
       {sweep, sweep + " --json /dev/stderr >/dev/null", sweep + " --html /dev/stderr >/dev/null",
        sweep + " --markdown /dev/stderr >/dev/null", std::string("eval ynf 3 20")}) {
    const Outcome outcome = run_command("{ '" SIMT_ULP "' " + command + "; }");
    EXPECT_EQ(outcome.status, 0) << command;
    EXPECT_THAT(outcome.output, HasSubstr("the error is absolute")) << command;
  }
}

TEST(ErrorUnits, TheOtherBesselFunctionsAndLogGammaAreInUlp) {
  const Outcome outcome = ulp("sweep j0f y1f lgammaf --range 14:14.01");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, Not(HasSubstr("unit")));
}

// These shards have no key `unit`. They hold j0f in the spacing of its amplitude, and expf in ULP.
TEST(ErrorUnits, StoredShardsMergeAndKeepTheirUnits) {
  const Outcome outcome = ulp("merge '" PROJECT_ROOT "'/tests/verify/format_1/shard_*.json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, HasSubstr("the float spacing of the amplitude"));
  EXPECT_THAT(outcome.output, HasSubstr("pass (bound: at most 4 units)"));
  EXPECT_THAT(outcome.output, HasSubstr("pass (bound: below 1 ULP)"));
}

}  // namespace
}  // namespace simt_math::test
