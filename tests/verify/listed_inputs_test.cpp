// The file of --inputs, as people save it.
#include "tests/support/command.hpp"

namespace simt_math::test {
namespace {

std::string digest_of_cases(const std::string& text) {
  const ScratchFile cases("cases.csv", text);
  const ScratchFile report;
  const Outcome outcome = ulp("sweep powf --inputs " + cases.path() + " --json " + report.path());
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  const auto result = report.json()["results"][0];
  EXPECT_EQ(result["inputs"], 3);
  EXPECT_EQ(result["coverage"], "list");
  return result["digest"];
}

TEST(ListedInputs, ReadTheSameInEveryUsualForm) {
  const std::string expected = digest_of_cases("1.5,2\n-0.25,3\ninf,0\n");
  EXPECT_NE(digest_of_cases("1.5,2\n0.25,3\ninf,0\n"), expected);
  for (const char* text : {
           "0x1.8p0 0x1p1\n  -0x1p-2    3\ninf 0",
           "\xEF\xBB\xBFx,y\r\n1.5,2\r\n-0.25,3\r\ninf,0\r\n,\r\n",
           "\xEF\xBB\xBF"
           "1.5,2\r-0.25,3\rINF,0\r",
           "# cases\n\nbase value, power 2\n1.5f, 2.f, // C's way\n-2.5E-01, +3  # too\nInfinity, "
           "0\n",
           "\"x\";\"y\"\n\"1.5\";\"2\"\n−0.25;3\ninf;0\n",
           "x\ty\n1.5\t2\n-.25\t3\ninf\t0\n",
       }) {
    EXPECT_EQ(digest_of_cases(text), expected) << text;
  }
}

TEST(ListedInputs, ABadLineIsNamedByItsNumber) {
  const std::vector<std::pair<std::string, const char*>> files = {
      {"x,y\n1,2\n\n3,four\n", "line 4: 'four' is not a number"},
      {"1,2\r\n3\r\n", "line 2: powf takes 2 arguments, not 1"},
      {"1,2,3\n", "line 1: powf takes 2 arguments, not 3"},
      {"1.5x,2y\n1,2\n", "line 1: '1.5x' is not a number"},
      {"x,2\n1,2\n", "line 1: 'x' is not a number"},
      {"1,5;2,5\n", "line 1: '1,5' is not a number"},
      {"1,2\n#DIV/0!,2\n", "line 2: '#DIV/0!' is not a number"},
      {"1,,2\n", "line 1: column 2 is empty"},
      {"1,2\nx,y\n", "line 2"},
      {"1e39,2\n", "line 1: '1e39' is too large"},
      {"x,y\n# nothing\n", "lists no inputs"},
      {std::string("1\0,\0", 4), "save it as UTF-8"}};
  for (const auto& [text, cause] : files) {
    const ScratchFile cases("cases.csv", text);
    expect_refused("sweep powf --inputs " + cases.path(), cause);
  }
  expect_refused("sweep powf --inputs /no/such/file", "cannot read '/no/such/file'");
  expect_refused("sweep powf --inputs /dev/zero", "larger than 256 MiB");
}

Outcome sweep_cases(const std::string& function, const std::string& text,
                    const std::string& options = "") {
  const ScratchFile cases("cases.csv", text);
  return ulp("sweep " + function + " --inputs " + cases.path() + " " + options);
}

/// The report's hash of the arguments' bits, in order.
std::string hash_cases(const std::string& function, const std::string& text) {
  const ScratchFile report;
  const Outcome outcome = sweep_cases(function, text, "--json " + report.path());
  EXPECT_EQ(outcome.status, 0) << text << "\n" << outcome.output;
  return outcome.status == 0 ? report.json()["results"][0]["listed_inputs"] : "";
}

void expect_same_cases(const std::string& function, const std::string& plain_text,
                       const std::vector<std::string>& texts) {
  const std::string expected = hash_cases(function, plain_text);
  for (const std::string& text : texts) {
    EXPECT_EQ(hash_cases(function, text), expected) << text;
  }
}

void expect_rejected_cases(const std::string& function, const std::string& text,
                           const std::string& cause) {
  const Outcome outcome = sweep_cases(function, text);
  EXPECT_EQ(outcome.status, 2) << text;
  EXPECT_THAT(outcome.output, testing::HasSubstr(cause)) << text;
}

TEST(ListedInputs, ColumnsAreMatchedByName) {
  EXPECT_NE(hash_cases("atan2f", "2,1\n4,3\n"), hash_cases("atan2f", "1,2\n3,4\n"));
  expect_same_cases(
      "atan2f", "1,2\n3,4\n",
      {"y,x\n1,2\n3,4\n", "X, Y\n2, 1\n4  3\n", "x (m);y [s]\n2;1\n4;3\n", "dx\tdy\n2\t1\n4\t3\n",
       "x_in,y_in,expected\n2,1,0\n4,3,0\n", "x2,x1\n2,1\n4,3\n", "# x y\n2 1\n4 3\n",
       ",x,y\n0,2,1\n1,4,3\n", "#,x,y\n1,2,1\n2,4,3\n", "id,rise,run\n7,1,2\n8,3,4\n",
       "note,x,expected,y\n\"#1, \"\"a\"\"\",2,#N/A,1\nb; c,4,,3\n",
       "Cases of y and x\nExported,2024-05-01\nRows,2\n\nx,y\n2,1\n4,3\n"});
  expect_same_cases("jnf", "2,1.5\n", {"x,n\n1.5,2\n", "x,order\n0x3fc00000,0x2\n"});
  expect_same_cases("clampf", "1,2,3\n", {"max,min,x\n3,2,1\n"});
  expect_same_cases("fmaf", "1,2,3\n", {"c,a,b\n3,1,2\n", "z,y,x\n3,2,1\n"});
  expect_same_cases("sinf", "1\n2\n",
                    {"Values of x\n\"\"\nx\n1\n2\n", "Input\nx\n1\n2\n", "input value\n1\n2\n",
                     "y,x\n9,1\n9,2\n", "phase,sin(x)\n1,9\n2,9\n", "id\tx\n\t1\n\t2\n"});
}

TEST(ListedInputs, AHeaderWithoutParameterNamesIsReported) {
  EXPECT_THAT(sweep_cases("atan2f", "rise,run\n1,2\n").output,
              testing::HasSubstr("line 1: read as a header, for atan2f(rise, run)"));
}

TEST(ListedInputs, AmbiguousHeadersAreRejected) {
  for (const char* header : {"x,expected", ",x", "y,angle", "input,result", "x,other",
                             "# x,expected", "phase,atan2f", "x position,y offset"}) {
    expect_rejected_cases("atan2f", header + std::string("\n1,2\n"), "line 1: the header");
  }
  expect_rejected_cases("atan2f", "x,y,x\n1,2,3\n", "line 1: the header has more than one");
  expect_rejected_cases("sinf", "phase,value\n1,2\n", "line 1: the header");
  expect_rejected_cases("sinf", "id,x\n1,2\n3\n", "line 3: the field count is 1, but 2");
  expect_rejected_cases("sinf", "x\n1,5\n", "line 2: the field count is 2, but 1");
  expect_rejected_cases("sinf", "a,1\nid,x\nb,2\n", "line 1: a case precedes the header");
  expect_rejected_cases("sinf", "# x only\n1,5\n", "line 2: sinf takes 1 argument, not 2");
  expect_rejected_cases("sinf", "bits\n1065353216\n", "line 2: '1065353216' is ambiguous");
}

TEST(ListedInputs, NoValueIsSkippedAsAHeaderOrAComment) {
  for (const std::string value :
       {"FLT_MAX", "pi",       "M_E",  "π",    "(1.5)",  "bf800000", "deadbeef",
        "sqrt(2)", "pi/2",     "None", "n/a",  "∞",      "１",       "O.5",
        "about 3", "########", "#NV",  "#N/A", "#Name?", "#ЗНАЧ!",   "#Error"}) {
    expect_rejected_cases("sinf", value + "\n1\n", "line 1: '");
    expect_rejected_cases("sinf", "phase\n" + value + "\n1\n", ", line ");
  }
  expect_rejected_cases("sinf", "phase\nword\n1\n", ", line ");
  expect_rejected_cases("sinf", "x\n1\n\"\"\n", "line 3: ");
  expect_rejected_cases("atan2f", "1 2\n#NV 2\n", "line 2: '#NV' is not a number");
  expect_same_cases("sinf", "1\n2\n3\n",
                    {"# note\r1\r2\r\n3\n",
                     "## Title\n#note\n#TODO add more\n#1.5\n#\n1#one\n2 #TWO\n3// three\n"});
  expect_same_cases("sinf", "-1.5\n1\ninf\n-nan\n", {"–1.5\n0x3f800000\n1.#INF\n-1.#IND\n"});
}

TEST(ListedInputs, NoFieldIsSplitOrShifted) {
  expect_rejected_cases("atan2f", "\"1,5\"\n", "line 1: '1,5' is not a number");
  expect_rejected_cases("atan2f", "'1,5'\n", "line 1: ");
  expect_rejected_cases("atan2f", "1\u00A0234\n", "line 1: ");
  expect_rejected_cases("atan2f", "y;x\n1,5\n", "line 2: a comma is ambiguous");
  expect_rejected_cases("atan2f", "1,#INF\n", "line 1: '#INF' is not a number");
  expect_rejected_cases("atan2f", "y,x,note\n1,2,\"a\n3,4,b\"\n", "line 2: a double quote");
  expect_rejected_cases("fmaf", "1\t\t2\t3\n", "line 1: column 2 is empty");
  expect_rejected_cases("fmaf", "\t1\t2\t3\n", "line 1: column 1 is empty");
  expect_rejected_cases("fmaf", "1 \"\" 2 3\n", "line 1: column 2 is empty");
  expect_rejected_cases("ldexpf", "1,2.00000001\n", "line 1: '2.00000001' is not a whole number");
}

}  // namespace
}  // namespace simt_math::test
