// tools/coefficients.py passes the project, and fails what it should.
#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace simt_math::test {
namespace {

using testing::HasSubstr;

Outcome coefficients(const std::string& arguments) {
  return run_command("'" COEFFICIENTS "' " + arguments);
}

void expect_fault(const char* header, const char* cause) {
  const ScratchFile file;
  std::ofstream(file.path()) << header;
  const Outcome outcome = coefficients(file.path());
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr(cause));
}

TEST(Coefficients, EveryConstantAgreesWithItsRecipe) {
  const Outcome outcome = coefficients("");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST(Coefficients, FaultsAreNamed) {
  expect_fault("// recipe: nearest(pi)\nconstexpr float p = 0x1.921fb4p+1f;\n", ":1: p disagrees");
  expect_fault("// recipe: nearest(pi)\nconstexpr float p = -0x1.921fb6p+1f;\n", "p disagrees");
  expect_fault("// recipe: nearest(pi)\nconstexpr float p = 0x1.921fb6p+1f / two;\n",
               "p disagrees");
  expect_fault("\nconstexpr float p = 3.1415927f;\n", ":2: 3.1415927f has no recipe");
  expect_fault("// recipe: nearest(pi\nconstexpr float p = 0;\n", "Sollya gave no numbers");
  expect_fault("// mpfr recipe: series(exp, 1, terms=2, bits=20)\nconstexpr float p[] = {};\n",
               "bits at");
  expect_fault("// recipe: 1 + 2^-30\nconstexpr float p = 0;\n", "is not a float");
  expect_fault("// recipe: 1\n\nconstexpr float p = 0;\n", "no declaration follows");
}

TEST(Coefficients, WriteFillsInADeclaration) {
  const ScratchFile file;
  std::ofstream(file.path()) << "// recipe: [|1, nearest(pi)|]\nconstexpr float c[] = {};\n";
  EXPECT_EQ(coefficients("--write " + file.path()).status, 0);
  EXPECT_THAT(file.text(), HasSubstr("c[] = {0x1p+0f, 0x1.921fb6p+1f};"));
}

}  // namespace
}  // namespace simt_math::test
