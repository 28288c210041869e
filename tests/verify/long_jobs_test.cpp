// Shards, and runs that are interrupted.
#include <filesystem>

#include "tests/support/command.hpp"

namespace simt_math::test {
namespace {

using testing::HasSubstr;

nlohmann::json without_times(nlohmann::json report) {
  for (auto& result : report["results"]) {
    result.erase("seconds");
  }
  return report;
}

void expect_shards_to_equal_one_run(const std::string& arguments, int count) {
  const ScratchFile whole;
  const ScratchFile merged;
  const int status = ulp("sweep " + arguments + " --json " + whole.path()).status;
  const std::string shards = std::to_string(count);
  const Outcome jobs =
      run_command("seq " + shards + " | parallel --will-cite -q -I@ '" SIMT_ULP "' sweep " +
                  arguments + " --shard @/" + shards + " --json " + merged.path() + ".@");
  const Outcome outcome = ulp("merge $(ls -r " + merged.path() + ".*) --json " + merged.path());
  ASSERT_EQ(outcome.status, status) << jobs.output << outcome.output;
  EXPECT_EQ(nlohmann::json::diff(without_times(merged.json()), without_times(whole.json())).dump(),
            "[]");
}

TEST(Shards, OfAMatrixMergeIntoOneRun) {
  expect_shards_to_equal_one_run(
      "coshf asinf --tier precise,legacy --backend scalar,portable --sample", 7);
}

TEST(Shards, OfMpfrOnEveryInputMergeIntoOneRun) {
  expect_shards_to_equal_one_run("logf --reference mpfr --range 0.9999:1.001 --worst 30", 3);
}

TEST(Shards, OfASearchMergeIntoOneRun) {
  expect_shards_to_equal_one_run("hypotf fmodf --budget 1e5 --seed 9", 3);
  expect_shards_to_equal_one_run("hypotf --budget 3e8", 2);
}

TEST(Shards, OfACompiledSourceMergeIntoOneRun) {
  const ScratchFile source("f.c", "float f(float x) { return x > 1e9f ? 0 : x * x; }");
  expect_shards_to_equal_one_run("expf --sample --symbol f --flags=-g --source " + source.path(),
                                 2);
}

TEST(Shards, WithoutTheFlawsOfArraySubjectsMerge) {
  const ScratchFile shard;
  for (const std::string index : {"1", "2"}) {
    ulp("sweep fabsf --sample --shard " + index + "/2 --json " + shard.path());
    nlohmann::json report = shard.json();
    for (const char* key : {"wrong_in_layout", "unwritten_output", "out_of_bounds_write"}) {
      ASSERT_EQ(report["results"][0]["flaws"].erase(key), 1U);
    }
    std::ofstream(shard.path() + "." + index) << report;
  }
  EXPECT_EQ(ulp("merge " + shard.path() + ".*").status, 0);
}

TEST(Shards, ThatDoNotMakeOneRunAreRefused) {
  const verify::ScratchFolder folder;
  const auto shard = [&](const std::string& name, const std::string& arguments) {
    ulp("sweep --sample " + arguments + " --json " + folder / name);
    return " " + folder / name;
  };
  const std::string first = shard("1", "expf --shard 1/3");
  const std::string two = first + shard("2", "expf --shard 2/3");
  expect_refused("merge" + first, "missing 2 of 3 shards: 2, 3");
  expect_refused("merge" + two + first, "shard 1/3 is repeated");
  expect_refused("merge" + two + shard("a", "expf --shard 3/4"),
                 "one is of 3 shards, the other of 4");
  expect_refused("merge" + two + shard("b", "logf --shard 3/3"),
                 R"(function is "expf" and "logf")");
  expect_refused("merge" + two + shard("c", "expf logf --shard 3/3"), "they hold 1 and 2 checks");
  expect_refused("merge" + two + shard("d", "expf --shard 3/3 --max-ulp 2"),
                 "bound_ulp is 1.0 and 2.0");

  const std::string cut_short = shard("3", "expf --shard 3/3");
  std::filesystem::resize_file(folder / "3", 2000);
  expect_refused("merge" + two + cut_short, "is not a whole simt-ulp report");

  std::string edited;
  for (const std::string index : {"1", "2"}) {
    std::ofstream(folder / "f.c") << "float f(float x) { return x + " + index + "; }";
    edited += shard("f" + index,
                    "expf --symbol f --source " + folder / "f.c" + " --shard " + index + "/2");
  }
  expect_refused("merge" + edited, "different builds");
}

/// The C file `name`.c in the directory, compiled to the library `name`.so.
void build_library(const verify::ScratchFolder& directory, const std::string& name,
                   const std::string& code, const std::string& flags = "") {
  const std::string stem = directory / name;
  std::ofstream(stem + ".c") << code;
  const Outcome outcome =
      run_command("cc -shared -fPIC " + stem + ".c -o " + stem + ".so " + flags);
  ASSERT_EQ(outcome.status, 0) << outcome.output;
}

// The versions differ on one input, which neither a sample nor a probe would meet.
TEST(Shards, AreRefusedAfterAChangeInAnythingThatTheSubjectLoads) {
  const verify::ScratchFolder directory;
  const std::string dependency = directory / "dependency.so";
  build_library(directory, "dependency", "float g(float x) { return x; }");
  build_library(directory, "linked", "float g(float); float f(float x) { return g(x); }",
                dependency);
  build_library(directory, "lazy",
                "#include <dlfcn.h>\nfloat f(float x) { static __thread float (*g)(float);"
                "  if (!g) g = dlsym(dlopen(\"" +
                    dependency + R"(", RTLD_NOW), "g"); return g(x); })");
  std::ofstream(directory / "includes.c") << "#include \"dependency.c\"\n";
  const std::vector<std::string> subjects = {"--symbol f --library " + directory / "linked.so",
                                             "--symbol f --library " + directory / "lazy.so",
                                             "--symbol g --source " + directory / "includes.c"};
  const auto run_shard = [&](std::size_t subject, const std::string& shard) {
    const std::string report = directory / (std::to_string(subject) + "." + shard + ".json");
    EXPECT_EQ(ulp("sweep fabsf --range 1:2 --shard " + shard + "/2 --json " + report + " " +
                  subjects[subject])
                  .status,
              0);
  };
  const auto get_merge_command = [&](std::size_t subject) {
    return "merge " + directory / std::to_string(subject) + ".*.json";
  };
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    run_shard(i, "1");
    run_shard(i, "2");
    EXPECT_EQ(ulp(get_merge_command(i)).status, 0) << subjects[i];
  }
  build_library(directory, "dependency", "float g(float x) { return x == 77.7f ? 0 : x; }");
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    run_shard(i, "2");
    expect_refused(get_merge_command(i), "different builds");
  }
}

TEST(InterruptedRun, RerunsAfterALinkedLibraryChanges) {
  const verify::ScratchFolder directory;
  build_library(directory, "dependency", "float g(float x) { return x; }");
  build_library(directory, "subject",
                "#include <stdlib.h>\nfloat g(float); float my_fabsf(float x) { return g(x); }"
                "float my_floorf(float x) { if (getenv(\"INTERRUPT\")) abort(); return 1; }",
                directory / "dependency.so");
  const std::string arguments = "sweep fabsf floorf --range 1:1.9 --symbol 'my_{}' --library " +
                                directory / "subject.so" + " --json " + directory / "report.json";
  ASSERT_EQ(run_command("INTERRUPT=1 '" SIMT_ULP "' " + arguments).status, 2);
  ASSERT_TRUE(std::filesystem::exists(directory / "report.json.partial"));
  build_library(directory, "dependency", "float g(float x) { return x == 1.234f ? 0 : x; }");
  const Outcome outcome = ulp(arguments);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, testing::Not(HasSubstr("finished earlier")));
}

// The subject interrupts its own run, for as long as a file is absent.
TEST(InterruptedRun, KeepsWhatItFinishedAndGoesOn) {
  const ScratchFile go_on;
  const ScratchFile source("f.c",
                           "#include <math.h>\n#include <signal.h>\n#include <unistd.h>\n"
                           "float my_sqrtf(float x) { return sqrtf(x); }\n"
                           "float my_fabsf(float x) {\n"
                           "  if (x == 2 && access(\"" +
                               go_on.path() +
                               "\", F_OK) != 0) { kill(getppid(), SIGKILL); pause(); }\n"
                               "  return fabsf(x);\n}\n");
  const ScratchFile library;
  ASSERT_EQ(run_command("cc -shared -fPIC " + source.path() + " -lm -o " + library.path()).status,
            0);
  const ScratchFile report("report.json", "earlier");
  const std::string journal = report.path() + ".partial";
  const std::string sweep =
      "sweep --all --sample --symbol 'my_{}' --library " + library.path() + " --json ";

  EXPECT_NE(ulp(sweep + report.path()).status, 0);
  EXPECT_EQ(report.text(), "earlier");
  ASSERT_TRUE(std::filesystem::exists(journal));
  std::ofstream(journal, std::ios::app) << "\n{\"function\": \"fab";

  std::ofstream(go_on.path()) << "now";
  const Outcome outcome = ulp(sweep + report.path());
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, HasSubstr("1 of these were finished earlier"));
  EXPECT_FALSE(std::filesystem::exists(journal));
  const ScratchFile whole;
  ulp(sweep + whole.path());
  EXPECT_EQ(without_times(report.json()), without_times(whole.json()));
}

TEST(Report, ThatCannotBeWrittenWholeLeavesTheEarlierOne) {
  const ScratchFile report("report.json", "earlier");
  const Outcome outcome = run_command(
      "trap '' XFSZ; ulimit -f 4; '" SIMT_ULP "' sweep expf --sample --json " + report.path());
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.output, HasSubstr("File too large"));
  EXPECT_EQ(report.text(), "earlier");
  const std::filesystem::directory_iterator files(
      std::filesystem::path(report.path()).parent_path());
  EXPECT_EQ(std::distance(begin(files), end(files)), 1);
}

}  // namespace
}  // namespace simt_math::test
