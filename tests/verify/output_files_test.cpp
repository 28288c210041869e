// The files that simt-ulp and simt-bench write, and the stored reports that simt-ulp reads.
#include <filesystem>

#include "tests/support/command.hpp"

namespace simt_math::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

/// Runs shell commands in a temporary directory.
class OutputFiles : public testing::Test {
 protected:
  /// In `script`, `ulp` and `bench` are the programs, and `sweep` is a check of one input.
  [[nodiscard]] Outcome run_script(const std::string& script) const {
    return run_command("(cd '" + directory_ / "" +
                       "'; ulp() { '" SIMT_ULP "' \"$@\"; }; bench() { '" SIMT_BENCH
                       "' \"$@\"; }; sweep() { ulp sweep expf --range 1:1 \"$@\"; }; " +
                       script + "\n)");
  }

  [[nodiscard]] std::string read_text(const std::string& name) const {
    std::ifstream file(directory_ / name);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  void expect_error(const std::string& script, const std::string& cause) const {
    const Outcome outcome = run_script(script);
    EXPECT_EQ(outcome.status, 2) << script;
    EXPECT_THAT(outcome.output, HasSubstr(cause)) << script;
    EXPECT_THAT(outcome.output, testing::Not(HasSubstr("inputs checked"))) << script;
  }

  verify::ScratchFolder directory_;
};

TEST_F(OutputFiles, NeverOverwriteAnInput) {
  ASSERT_EQ(run_script("echo 'float expf(float x) { return x; }' > f.c; echo 1 > cases; "
                       "cc -shared -fPIC f.c -o library; sweep --json report")
                .status,
            0);
  for (const auto& [file, command] : {
           std::pair("f.c", "sweep --source f.c --json"),
           std::pair("f.c", "ulp diff expf --range 1:1 --source f.c --json"),
           std::pair("library", "sweep --library library --html"),
           std::pair("cases", "ulp sweep expf --inputs cases --markdown"),
           std::pair("report", "ulp report report --html"),
           std::pair("report", "ulp merge report --json"),
       }) {
    const std::string original = read_text(file);
    ASSERT_EQ(
        run_script(std::string("ln -sf ") + file + " symbolic; ln -f " + file + " hard").status, 0);
    for (const char* output : {file, "./symbolic", "hard"}) {
      expect_error(std::string(command) + " " + output, "is the same file as");
    }
    EXPECT_EQ(read_text(file), original);
  }
  expect_error("ulp sweep expf --inputs /dev/stdin --json cases < cases", "is the same file as");
  expect_error("echo > f.h; sweep --source f.c --json f.h", "would overwrite the source");
  expect_error(
      "mkdir lib; cp library lib/libf.so.1; export LD_LIBRARY_PATH=$PWD/lib; "
      "sweep --library libf.so.1 --json lib/libf.so.1",
      "is the same file as the loaded");
}

TEST_F(OutputFiles, NeverOverwriteEachOther) {
  expect_error("sweep --json new --html ./new", "is the same file as");
  expect_error("ln -s new dangling; sweep --json dangling --markdown new", "is the same file as");
  expect_error("ln -s . here; bench peers expf --json new --markdown here/new", "is the same file");
  expect_error("sweep logf --json new --html new.partial", "the journal");
  expect_error("echo 1 > new.partial; ulp sweep expf logf --inputs new.partial --json new",
               "the journal");
  expect_error("echo earlier > log; sweep --json log >> log", "same file as standard output");
  EXPECT_EQ(read_text("log"), "earlier\n");
  EXPECT_EQ(read_text("new.partial"), "1\n");
  EXPECT_FALSE(fs::exists(directory_ / "new"));
  EXPECT_EQ(run_script("sweep --json /dev/null --html /dev/null").status, 0);
}

TEST_F(OutputFiles, UnwritablePathsAreRejectedBeforeAnyWork) {
  expect_error("sweep --json ''", "file name of --json is empty");
  expect_error("sweep --json absent/", "cannot write");
  expect_error("ln -s cycle cycle; sweep --json cycle", "Too many levels");
  expect_error("sweep --json /dev/fd/9 9>&-", "Bad file descriptor");
  expect_error("bench peers expf --backend cuda --markdown page", "--backend cuda has none");
}

TEST_F(OutputFiles, DescriptorsAreAppendedTo) {
  for (const std::string output : {"/dev/fd/1", "/dev/stdout", "/proc/self/fd/1", "link"}) {
    EXPECT_EQ(run_script("ln -sf /dev/stdout link; echo earlier > log; sweep logf --json " +
                         output + " >> log")
                  .status,
              0);
    EXPECT_THAT(read_text("log"), StartsWith("earlier\nexpf")) << output;
    EXPECT_THAT(read_text("log"), HasSubstr("\"format\": 1"));
  }
  EXPECT_EQ(run_script("{ sweep --json /dev/fd/3; echo later >&3; } 3> log").status, 0);
  EXPECT_THAT(read_text("log"), StartsWith("{\"format\": 1"));
  EXPECT_THAT(read_text("log"), testing::EndsWith("]}\nlater\n"));
}

TEST_F(OutputFiles, KeepTheirModeAndLinks) {
  const Outcome outcome = run_script(
      "umask 022; echo > private; chmod 600 private; echo > first; ln first second; mkdir sub; "
      "ln -s target sub/dangling; sweep logf --json private --html sub/dangling --markdown first");
  ASSERT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_EQ(run_script("stat -c %a private sub/target").output, "600\n644\n");
  EXPECT_THAT(read_text("private"), StartsWith("{\"format\": 1"));
  EXPECT_TRUE(fs::is_symlink(directory_ / "sub/dangling"));
  EXPECT_THAT(read_text("sub/target"), StartsWith("<!DOCTYPE"));
  EXPECT_THAT(read_text("second"), StartsWith("# Accuracy"));
  EXPECT_EQ(run_script("ls -A").output, "first\nprivate\nsecond\nsub\n");

  // A failed write leaves the journal.
  EXPECT_EQ(run_script("sweep logf --json private --html /dev/full").status, 2);
  EXPECT_EQ(run_script("stat -c %a private.partial").output, "600\n");
}

TEST_F(OutputFiles, AFailedWriteToStandardOutputIsAnError) {
  for (const std::string command :
       {"sweep --json report", "sweep --library libm.so.6", "ulp report report", "ulp merge report",
        "ulp diff expf --range 1:1 --library libm.so.6", "ulp eval expf 1", "ulp list",
        "ulp --help", "ulp sweep --help", "bench --help", "bench sweep --help"}) {
    expect_error(command + " > /dev/full", "cannot write to");
  }
  EXPECT_THAT(read_text("report"), StartsWith("{\"format\": 1"));
  EXPECT_EQ(run_script("bench trace atan2f > /dev/full").status, 2);
  EXPECT_EQ(run_script("ulp list > /dev/full 2> /dev/full").status, 2);
}

TEST_F(OutputFiles, MalformedReportsAreRejected) {
  const auto expect_rejected = [&](const std::string& text, const std::string& cause) {
    std::ofstream(directory_ / "malformed") << text;
    expect_error("ulp report malformed --html page", cause);
  };
  const std::string nested = std::string(200000, '[') + std::string(200000, ']');
  expect_rejected(nested, "nested more than");
  expect_rejected(R"({"format": )" + nested + R"(, "results": []})", "nested more than");
  expect_rejected(R"({"format": 1, "results": []})", "no results");
  expect_rejected(R"({"format": 1, "results": null})", "results is not an array");
  expect_rejected("", "not a whole simt-ulp report");

  ASSERT_EQ(run_script("sweep --max-ulp 0 --json report").status, 1);
  const auto report = nlohmann::json::parse(read_text("report"));
  for (const auto& [key, value, cause] : {
           std::tuple("inputs", "-1", "inputs is -1"),
           std::tuple("arity", "4294967297", "arity is"),
           std::tuple("parity", "7", "parity is"),
           std::tuple("shard", "[1e30, 1e30]", "shard count is"),
           std::tuple("digest", "\"12zz\"", "digest is"),
           std::tuple("worst", "null", "worst is not an array"),
           std::tuple("profile/cells", "[[1, -1]]", "cell's error is"),
           std::tuple("profile/cells", "[[4294967296, 1]]", "cell's index is"),
           std::tuple("bound_ulp", "9", "verdict is 'fail'"),
       }) {
    auto edited = report;
    edited["results"][0][nlohmann::json::json_pointer(std::string("/") + key)] =
        nlohmann::json::parse(value);
    expect_rejected(edited.dump(), cause);
  }
  EXPECT_FALSE(fs::exists(directory_ / "page"));
}

TEST_F(OutputFiles, ADeeplyNestedJournalLineIsIgnored) {
  std::ofstream(directory_ / "report.partial")
      << R"({"a": )" << std::string(200000, '[') << std::string(200000, ']') << R"(, "b": 1})";
  EXPECT_EQ(run_script("sweep logf --json report").status, 0);
}

TEST_F(OutputFiles, MergeRejectsAReportThatMixesShards) {
  ASSERT_EQ(run_script("sweep --shard 1/2 --json 1 && sweep --shard 2/2 --json 2 && "
                       "ulp report 1 2 --json mixed")
                .status,
            0);
  expect_error("ulp merge mixed", "mixes shard 1/2 with shard 2/2");
}

}  // namespace
}  // namespace simt_math::test
