// simt-ulp, as a user runs it.
#include <gmock/gmock.h>

#include "tests/support/command.hpp"
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST(SimtUlp, SweepReportsInTextAndJson) {
  const ScratchFile file;
  const Outcome outcome = ulp("sweep --tier fast atanf logf --range 1:2 --json " + file.path());
  EXPECT_EQ(outcome.status, 0);
  for (const char* label :
       {"inputs checked +8,388,609", "largest error +[0-9.]+ ULP", "result +0x", "exact +0",
        "correctly rounded", "wrong special values +0", "digest", "verdict +pass"}) {
    EXPECT_THAT(outcome.output, ContainsRegex(label));
  }

  const auto report = file.json();
  EXPECT_EQ(report["format"], 1);
  ASSERT_EQ(report["results"].size(), 2U);
  const auto& result = report["results"][1];
  EXPECT_EQ(result["function"], "logf");
  EXPECT_EQ(result["inputs"], 8388609);
  EXPECT_EQ(result["coverage"], "range");
  const Subject subject = target_of("logf", Tier::fast).subject();
  const Arguments worst = {parse_float(result["worst_input"])};
  EXPECT_EQ(result["max_ulp"], subject.judge(worst, subject(worst)).error);
}

TEST(SimtUlp, ExitsWithOneBeyondTheBound) {
  const Outcome outcome = ulp("sweep asinf --tier legacy --range -0.71:-0.7 ");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, ContainsRegex("verdict +fail"));
}

TEST(SimtUlp, SweepsEveryFunctionOnEveryBackendIntoATable) {
  const ScratchFile file;
  const std::string arguments =
      "--all --backend all --range 1:1.00001 --reference mpfr --sample --markdown " + file.path();
  EXPECT_EQ(ulp("sweep " + arguments).status, 0);
  EXPECT_THAT(file.text(), HasSubstr("| atan2f | precise | portable | sample |"));
  EXPECT_THAT(file.text(), HasSubstr("--all --reference mpfr --backend all --range 1:1.00001"));
}

TEST(SimtUlp, TheReportDoesNotDependOnTheNumberOfThreads) {
  const std::string command = "'" SIMT_ULP "' sweep atan2f cospif --sample | grep -v checked";
  const Outcome one = run_command("OMP_NUM_THREADS=1 " + command);
  EXPECT_THAT(one.output, HasSubstr("digest"));
  EXPECT_EQ(one.output, run_command("OMP_NUM_THREADS=5 " + command).output);
}

TEST(SimtUlp, MaxUlpSetsTheBoundAndTheStatus) {
  EXPECT_EQ(ulp("sweep atanf --range 0.1:0.2 --max-ulp 0.51").status, 1);
  EXPECT_EQ(ulp("sweep asinf --tier legacy --range -0.71:-0.7 --max-ulp 1e4").status, 0);
}

TEST(SimtUlp, ASearchTakesABudgetAndASeed) {
  const ScratchFile file;
  const auto search = [&](const std::string& arguments) {
    EXPECT_EQ(ulp("sweep " + arguments + " --json " + file.path()).status, 0);
    return file.json()["results"][0];
  };
  const auto small = search("hypotf --budget 1e4 --seed 1");
  const auto large = search("hypotf --budget 1e8 --seed 1");
  EXPECT_NEAR(large["inputs"].get<double>() - small["inputs"].get<double>(), 1e8, 1e7);
  EXPECT_EQ(search("hypotf --budget 1e4 --seed 1")["digest"], small["digest"]);
  EXPECT_NE(search("hypotf --budget 1e4 --seed 2")["digest"], small["digest"]);
}

TEST(SimtUlp, DiffTellsWhereBitsDiffer) {
  const Outcome same = ulp("diff atanf --backend portable,scalar --range 1:1.1");
  EXPECT_EQ(same.status, 0);
  EXPECT_THAT(same.output, ContainsRegex("results that differ +0\n"));
  EXPECT_EQ(ulp("diff atan2f --fast-math --sample").status, 0);

  const ScratchFile source("f.c",
                           "float f(float x) { return x >= 3 && x < 3.5f ? x + 0x1p-20f : x; }");
  const ScratchFile file;
  const Outcome other =
      ulp("diff fabsf --range 1:8 --symbol f --source " + source.path() + " --json " + file.path());
  EXPECT_EQ(other.status, 1);
  EXPECT_THAT(other.output, HasSubstr("3 to 3.4999998 (all 2,097,152)"));
  EXPECT_EQ(file.json()["diff"]["differing"], 1 << 21);
  EXPECT_EQ(file.json()["diff"]["widest"][0]["floats_apart"], 4);
}

TEST(SimtUlp, ThePageStandsAloneAndKeepsNamesAsText) {
  const ScratchFile source(
      "<b>&\xff.cpp", "#include <cmath>\ntemplate <int> float f(float x) { return std::asin(x); }");
  const ScratchFile page;
  ulp("sweep asinf --range -1:1 --sample --tier legacy,precise --symbol 'f<1>' --source '" +
      source.path() + "' --json /dev/null --html " + page.path());
  const std::string text = page.text();
  for (const char* shown : {"legacy tier", "precise tier", "f&#60;1&#62; in ", "&#60;b&#62;&#38;",
                            "largest error in ULP, by input", "share of inputs, by error"}) {
    EXPECT_THAT(text, HasSubstr(shown));
  }
  for (const char* markup : {"<b>", "f<1>", "<script", "src=", "nan ", "inf "}) {
    EXPECT_THAT(text.substr(0, text.find("<details>")), testing::Not(HasSubstr(markup)));
  }
  EXPECT_THAT(text, testing::Not(HasSubstr("<b>")));
}

TEST(SimtUlp, EvalShowsEveryBackend) {
  const Outcome outcome = ulp("eval atan2f -inf 0x1p3");
  EXPECT_EQ(outcome.status, 0);
  for (const Backend& backend : backends()) {
    if (backend.runs_here) {
      EXPECT_THAT(outcome.output,
                  ContainsRegex("precise +" + std::string(backend.name) + " +-0x1.921fb6p"));
    }
  }
  EXPECT_THAT(ulp("eval expf -1000").output, HasSubstr("between 0 and"));
}

TEST(SimtUlp, OptionsAndEvalUseTheNumberParser) {
  EXPECT_THAT(ulp("eval atan2f 0x3f800000 -1.#INF").output, HasSubstr("atan2f(0x1p+0, -inf)"));
  const ScratchFile file;
  ulp("sweep hypotf --range 0x3f800000:2f --budget 1e3 --seed 010 --worst 010 --max-ulp 0x3fc00000 "
      "--sample --json " +
      file.path());
  const auto result = file.json()["results"][0];
  EXPECT_EQ(result["range"], "0x1p+0:0x1p+1");
  EXPECT_EQ(result["budget"], 1000);
  EXPECT_EQ(result["seed"], 10);
  EXPECT_EQ(result["worst_kept"], 10);
  EXPECT_EQ(result["bound_ulp"], 1.5);
  expect_refused("sweep atanf --library libm.so.6 --timeout 0x7fc00000", "not a number from");
}

TEST(SimtUlp, ListNamesEveryFunction) {
  const Outcome outcome = ulp("list");
  for (const Function& function : functions()) {
    EXPECT_THAT(outcome.output, HasSubstr(function.name));
  }
}

TEST(SimtUlp, BadRequestsNameTheirCauseAndExitWithTwo) {
  const std::vector<std::pair<const char*, const char*>> requests = {
      {"", "name a command"},
      {"swep atanf", "swep"},
      {"sweep", "name a function"},
      {"sweep atanf atan", "unknown function 'atan'"},
      {"sweep atanf --all", "excludes"},
      {"sweep atanf --range 1..2", "malformed range '1..2'"},
      {"sweep atanf --range 2:1", "LO is above HI"},
      {"sweep atanf --tier slow", "unknown tier 'slow'"},
      {"sweep atanf --backend z80", "unknown backend 'z80'"},
      {"sweep atanf --reference guess", "guess"},
      {"sweep expf --tier legacy", "expf has no legacy form"},
      {"sweep atanf --push-up rcp", "need --backend emulator"},
      {"sweep atanf --json /no/such/folder/report.json", "cannot write"},
      {"sweep atanf --html /tmp", "Is a directory"},
      {"sweep atanf --json same --html same", "is the same file as"},
      {"sweep atanf --max-ulp nan", "not a number from 0"},
      {"sweep atanf --worst 0", "not a number from 1"},
      {"sweep powf --budget -5", "not a number from 1"},
      {"sweep atanf --shard 0/4", "malformed shard '0/4'"},
      {"sweep atanf --shard 5/4", "malformed shard"},
      {"sweep atanf --shard 1/4", "--shard needs --json"},
      {"sweep atanf --symbol f", "need --library or --source"},
      {"diff atanf", "two implementations, not 1"},
      {"diff sincosf --tier precise,fast", "with one result"},
      {"eval atanf", "takes 1 argument, not 0"},
      {"eval ldexpf 1 2.5", "'2.5' is not a whole number"},
      {"eval atanf half", "'half' is not a number"}};
  for (const auto& [arguments, cause] : requests) {
    expect_refused(arguments, cause);
  }
}

TEST(SimtUlp, ABadRequestLeavesAnEarlierReportAlone) {
  const ScratchFile file;
  std::ofstream(file.path()) << "earlier";
  EXPECT_EQ(ulp("sweep atan --json " + file.path()).status, 2);
  EXPECT_EQ(file.text(), "earlier");
}

/// Runs simt-ulp on an emulated x86-64 that has neither AVX nor FMA.
class OldProcessor : public testing::Test {
 protected:
  void SetUp() override {
    if (std::string_view(QEMU_X86_64).empty()) {
      GTEST_SKIP() << "needs qemu-user, x86-64 and a build without sanitizers";
    }
  }
  static Outcome old_ulp(const std::string& arguments) {
    return run_command("'" QEMU_X86_64 "' -cpu Nehalem '" SIMT_ULP "' " + arguments);
  }
};

TEST_F(OldProcessor, RefusesABackendThatItLacks) {
  const Outcome outcome = old_ulp("sweep atanf --backend avx512");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.output, HasSubstr("needs AVX-512F, which this processor lacks"));
}

TEST_F(OldProcessor, GivesTheSameBitsWithoutFma) {
  const std::string sweep =
      "sweep --all --backend scalar,avx128 --range 0.3:40 --sample --reference none";
  const Outcome outcome = old_ulp(sweep + " | grep digest");
  EXPECT_THAT(outcome.output, HasSubstr("digest"));
  EXPECT_EQ(outcome.output, ulp(sweep + " | grep digest").output);
  // The fast tier's bits may differ, but it too must not reach an instruction that is lacking.
  EXPECT_EQ(old_ulp(sweep + " --tier fast").status, 0);
}

TEST(SimtUlp, SweepsThe16BitFormatsInTheirOwnUlp) {
  for (const std::string type : {"half", "bfloat16"}) {
    const ScratchFile file;
    ASSERT_EQ(ulp("sweep expf --type " + type + " --json " + file.path()).status, 0);
    const auto result = file.json()["results"][0];
    EXPECT_EQ(result["type"], type);
    EXPECT_EQ(result["inputs"], 65536);
    EXPECT_NEAR(result["max_ulp"], 0.5, 0.01);
    EXPECT_EQ(ulp("sweep expf --max-ulp 0.4 --type " + type).status, 1);
  }
  expect_refused("sweep atan2f --type half", "atan2f has no precise form for half");
  expect_refused("sweep expf --type fp8", "unknown type 'fp8'");
}

}  // namespace
}  // namespace simt_math::test
