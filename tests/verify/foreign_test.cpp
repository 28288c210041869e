// simt-ulp on other people's functions, good and bad.
#include <gnu/libc-version.h>

#include <filesystem>

#include "tests/support/command.hpp"
#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

using testing::HasSubstr;

nlohmann::json swept(const std::string& arguments, int status) {
  const ScratchFile file;
  const Outcome outcome = ulp("sweep " + arguments + " --json " + file.path());
  EXPECT_EQ(outcome.status, status) << outcome.output;
  return file.json()["results"];
}

/// A C file, compiled as a user would.
struct UserLibrary : ScratchFile {
  explicit UserLibrary(const std::string& code, const std::string& flags = "")
      : ScratchFile("libuser.so") {
    const ScratchFile source("user.c",
                             "#include <fenv.h>\n#include <math.h>\n#include <stdlib.h>\n" + code);
    const Outcome outcome =
        run_command("cc -O2 -shared -fPIC " + flags + " " + source.path() + " -lm -o " + path());
    EXPECT_EQ(outcome.status, 0) << outcome.output;
  }
};

// A separate sweep measured these.
TEST(Foreign, FindsTheWorstErrorsOfGlibc) {
  if (std::string_view(gnu_get_libc_version()) != "2.36") {
    GTEST_SKIP() << "the figures are those of glibc 2.36";
  }
  const std::vector<std::tuple<std::string, double, std::string>> known = {
      {"atanf --range 0.25:4", 0.85211, "0x1.626772p-1"},
      {"asinf --range 0.125:1", 0.89769, "0x1.00c7ccp-1"},
      {"cbrtf --range 0:0x1p-122", 0.96835, "0x1.0034c8p-127"}};
  for (const auto& [arguments, error, input] : known) {
    const auto result = swept(arguments + " --library libm.so.6", 0)[0];
    EXPECT_NEAR(result["max_ulp"], error, 5e-6);
    EXPECT_EQ(result["worst_input"], input);
  }
}

TEST(Foreign, FindsTheEarlyOverflowOfSleef) {
  if (!std::filesystem::exists(SLEEF)) {
    GTEST_SKIP() << "needs `tools/run peers`";
  }
  const auto result =
      swept("coshf --range 1:1000 --library " SLEEF " --symbol 'Sleef_{}4_u10'", 1)[0];
  EXPECT_EQ(result["signature"], "x4");
  EXPECT_NEAR(parse_float(result["flaws"]["early_overflow"]["ranges"][0]["from"]), 88.72, 0.01);
}

TEST(Foreign, CallsEverySignatureFromASourceAndFromALibrary) {
  const std::string expected = swept("fdimf --range 1:9 --budget 5000", 0)[0]["digest"];
  for (const auto& [signature, lanes, flags, backend] :
       {std::tuple("scalar", 1, "", "scalar"), std::tuple("array", 0, "", "scalar"),
        std::tuple("x4", 4, "", "scalar"), std::tuple("x8", 8, "-mavx2", "avx2"),
        std::tuple("x16", 16, "-mavx512f", "avx512")}) {
    if (ulp("sweep fabsf --range 1:1 --backend " + std::string(backend)).status != 0) {
      continue;
    }
    const std::string count = std::to_string(lanes);
    const std::string code =
        lanes == 1   ? "float f(float a, float b) { return a > b ? a - b : 0; }"
        : lanes == 0 ? "void f(const float* a, const float* b, float* y, int n) {"
                       "  for (int i = 0; i < n; ++i) y[i] = a[i] > b[i] ? a[i] - b[i] : 0; }"
                     : "typedef float V __attribute__((vector_size(4 * " + count +
                           ")));"
                           "V f(V a, V b) { for (unsigned i = 0; i < sizeof a / 4; ++i)"
                           "  a[i] = a[i] > b[i] ? a[i] - b[i] : 0; return a; }";
    const ScratchFile c("f.c", code);
    const ScratchFile cpp("f.cpp", "namespace {" + code + "} int main() {}");
    const UserLibrary library(code, flags);
    const auto results =
        swept("fdimf --range 1:9 --budget 5000 --symbol f --flags='-O1 " + std::string(flags) +
                  "' --source " + c.path() + " --source " + cpp.path(),
              0);
    const auto loaded = swept("fdimf --range 1:9 --budget 5000 --symbol f --signature " +
                                  std::string(signature) + " --library " + library.path(),
                              0);
    for (const auto& result : {results[0], results[1], loaded[0]}) {
      EXPECT_EQ(result["signature"], signature);
      EXPECT_EQ(result["digest"], expected) << signature;
    }
  }
}

TEST(Foreign, ChecksTheirFunctionAndNeverTheCLibrarysOfThatName) {
  const std::string code =
      "float expf(float x) { return 7; } float f(float x) { return expf(x) + logf(1); }";
  const ScratchFile source("exp.c", "#include <math.h>\n" + code);
  const UserLibrary library(code, "-fno-builtin");
  EXPECT_EQ(swept("expf --range 1:1 --source " + source.path(), 1)[0]["worst_result"], "0x1.cp+2");
  EXPECT_EQ(swept("expf --range 1:1 --library " + library.path(), 1)[0]["worst_result"],
            "0x1.cp+2");
  expect_refused("sweep logf --library " + library.path(), "defines no symbol 'logf'");
}

TEST(Foreign, RefusesAFunctionThatTheSourceDoesNotDefine) {
  const ScratchFile c("f.c", "#include <math.h>\nfloat my_exp(float x) { return 0; }");
  const ScratchFile cpp("f.cpp", "#include <cmath>\n");
  expect_refused("sweep expf --sample --source " + c.path(), "defines no function 'expf'");
  expect_refused("sweep expf --sample --symbol std::exp --source " + cpp.path(),
                 "defines no function 'std::exp'");
  const UserLibrary library("float f(float x) { return expf(x); }");
  expect_refused("sweep --all --library libm.so.6 --library " + library.path(),
                 "defines none of the functions: '" + library.path());
}

TEST(Foreign, RefusesADeviceFunctionThatIsCudasOwn) {
  if (run_command("nvcc --version").status != 0) {
    GTEST_SKIP() << "needs nvcc";
  }
  const ScratchFile source("f.cu", "__device__ float my_exp(float x) { return 0; }");
  expect_refused("sweep expf --backend cuda --source " + source.path(),
                 "'expf' is CUDA's own function");
}

TEST(Foreign, RefusesAnOptionThatItWouldIgnore) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--source f.cpp --backend emulator",
            "--backend emulator cannot be applied to --source;"},
           {"--library libm.so.6 --backend cuda", "--backend cuda cannot be applied to --library"},
           {"--source f.cu --backend cuda,scalar --tier fast", "not on --backend cuda,scalar"},
           {"--source f.cu --backend cuda --signature x4", ": --signature cannot"},
           {"--source f.c --fast-math", ": --fast-math cannot be applied to --source;"},
           {"--source f.c --type half", ": --source cannot be combined with --type half"},
           {"--type half --push-up rcp", ": --push-up cannot be combined with --type half"},
           {"--backend cuda --flush-subnormals", ": --flush-subnormals cannot"},
           {"--timeout 5", ": --timeout: "},
           {"--seed 5", ": --seed cannot"},
           {"--reference none --max-ulp 2", ": --max-ulp cannot"}}) {
    expect_refused("sweep expf " + arguments, cause);
  }
}

TEST(Foreign, ChecksAnArrayFunctionAtEveryLengthAndAlignment) {
  const UserLibrary library(
      "void copy(const float* x, float* y, size_t n) { while (n--) y[n] = x[n]; }"
      "void overruns(const float* x, float* y, size_t n) { copy(x, y, (n + 3) & ~3ul); }"
      "void overreads(const float* x, float* y, size_t n) {"
      "  copy(x, y, n); (void)((const volatile float*)x)[n]; }"
      "void needs_alignment(const float* x, float* y, size_t n) {"
      "  if ((size_t)y % 16 == 8) abort(); copy(x, y, n); }");
  const std::string arguments =
      "fabsf --range 1:1.001 --signature array --library " + library.path() + " --symbol ";
  swept(arguments + "copy", 0);
  EXPECT_THAT(swept(arguments + "overruns", 1)[0]["flaws"]["out_of_bounds_write"]["first"]["call"],
              HasSubstr("is written; n = "));
  expect_refused("sweep " + arguments + "overreads", "in a call with n = 0");
  expect_refused("sweep " + arguments + "needs_alignment", "(Aborted) in a call with n = ");
}

TEST(Foreign, ChangedProcessStateStillGetsAVerdict) {
  const UserLibrary library(
      "#include <omp.h>\n#include <unistd.h>\nint feenableexcept(int);\n"
      "__attribute__((constructor)) static void change_state(void) {"
      "  omp_set_num_threads(200); feenableexcept(FE_UNDERFLOW); if (chdir(\"/\")) abort(); }"
      "float f(float x) { if (x == 2) omp_set_num_threads(300); return fabsf(x); }",
      "-fopenmp");
  const ScratchFile report("report.json");
  const Outcome outcome = run_command(
      "cd " + std::filesystem::path(report.path()).parent_path().string() +
      " && '" SIMT_ULP "' sweep fabsf --sample --json report.json --symbol f --library " +
      library.path());
  ASSERT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_EQ(report.json()["results"][0]["verdict"], "pass");
}

TEST(Foreign, IgnoredSigchldChangesNoOutcome) {
  const ScratchFile source("f.c", "float f(float x) { if (x == 3) __builtin_abort(); return x; }");
  const std::string command =
      "env --ignore-signal=CHLD '" SIMT_ULP "' sweep fabsf --symbol f --source " + source.path();
  EXPECT_EQ(run_command(command + " --range 1:1").status, 0);
  EXPECT_THAT(run_command(command + " --range 3:3").output, HasSubstr("crashed (Aborted)"));
}

TEST(Foreign, AllTakesWhatTheLibraryHas) {
  const UserLibrary library(
      "float my_fabsf(float x) { return fabsf(x); } float my_sqrtf(float x) { return sqrtf(x); }");
  EXPECT_EQ(swept("--all --sample --symbol 'my_{}' --library " + library.path(), 0).size(), 2U);
}

TEST(Foreign, JudgesCodeThatFlushes) {
  const UserLibrary library("float f(float x) { return fabsf(x) < 0x1p-126f ? 0 * x : sqrtf(x); }");
  const std::string arguments = "sqrtf --range 0:2e-38 --symbol f --library " + library.path();
  EXPECT_EQ(swept(arguments, 1)[0]["flaws"]["early_underflow"]["count"], (1 << 23) - 1);
  swept(arguments + " --flush-subnormals", 0);
}

TEST(Foreign, AModeSetOnLoadingIsTheSubjectsAlone) {
  const UserLibrary upward(
      "__attribute__((constructor)) static void up(void) { fesetround(FE_UPWARD); }"
      "float f(float x) { return sqrtf(x); }");
  const auto results =
      swept("sqrtf --range 1:1.1 --tier precise --symbol f --library " + upward.path(), 1);
  EXPECT_EQ(results[0]["verdict"], "pass");
  EXPECT_EQ(results[1]["mode"], "does not round to nearest");
  EXPECT_NEAR(results[1]["max_ulp"], 1, 1e-3);

  // Were the reference to flush too, it would take these zeros for right.
  const UserLibrary fast("float f(float x) { return sqrtf(x); }", "-ffast-math");
  const auto result = swept("sqrtf --range 1e-40:1e-39 --symbol f --library " + fast.path(), 1)[0];
  EXPECT_EQ(result["mode"], "flushes subnormals");
  EXPECT_EQ(result["flaws"]["early_underflow"]["count"], result["inputs"]);
}

TEST(Foreign, WhatCannotBeLoadedIsNamed) {
  const ScratchFile broken("broken.cpp", "float f(float x) { return x +; }");
  const ScratchFile doubles("doubles.cpp", "double f(double x) { return x; }");
  expect_refused("sweep expf --library libnowhere.so", "libnowhere.so: cannot open");
  expect_refused("sweep expf --library " + broken.path(), "cannot load library");
  expect_refused("sweep expf --library libm.so.6 --symbol nothing", "defines no symbol 'nothing'");
  expect_refused("sweep ldexpf --library libm.so.6", "does not take floats and return one");
  expect_refused("sweep expf logf --library libm.so.6 --symbol expf", "cannot be 2 functions");
  expect_refused("sweep expf --library libm.so.6 --signature x5", "unknown signature 'x5'");
  expect_refused("sweep expf --source nowhere.cpp", "no source file 'nowhere.cpp'");
  expect_refused("sweep expf --symbol f --source " + broken.path(), "broken.cpp:1:");
  expect_refused("sweep expf --symbol f --source " + doubles.path(),
                 "has no function f that takes 1 float");
  expect_refused("sweep expf --compiler no-such-cc --source " + doubles.path(),
                 "cannot run 'no-such-cc'");
}

TEST(Foreign, ACrashOrAHangNamesItsInput) {
  const UserLibrary library(
      "float aborts(float x) { if (x == 1.25f) abort(); return x; }"
      "float traps(float x) { if (x == 1.25f) __builtin_trap(); return x; }"
      "float leaves(float x) { if (x == 1.25f) exit(0); return x; }"
      "float spins(float x) { volatile float y = x; while (y == 1.25f) {} return x; }");
  const ScratchFile report;
  for (const auto& [symbol, cause] :
       {std::pair("aborts", "crashed (Aborted)"), std::pair("traps", "crashed ("),
        std::pair("leaves", "called exit(0)"), std::pair("spins", "hung (no return within 1 s")}) {
    const Outcome outcome = ulp("sweep fabsf --range 1.1:2 --timeout 1 --json " + report.path() +
                                " --symbol " + symbol + " --library " + library.path());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.output, HasSubstr(cause));
    EXPECT_THAT(outcome.output, HasSubstr("on the input 0x1.4p+0 (1.25)"));
    EXPECT_FALSE(std::filesystem::exists(report.path()));
  }
  const UserLibrary at_once("__attribute__((constructor)) static void die(void) { abort(); }");
  expect_refused("sweep fabsf --library " + at_once.path(),
                 "crashed (Aborted) while it was being loaded");
}

}  // namespace
}  // namespace simt_math::test
