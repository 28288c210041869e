// The comparison of a report with the stored exhaustive digests, on which CI relies.
#include "tests/support/command.hpp"

namespace simt_math::test {
namespace {

/// Compares a report of the stored digests, after the jq `filter` has changed its results.
int compare_filtered_report(const std::string& filter) {
  const std::string make_report =
      R"(jq -Rn '{results: ([inputs / " | " | select(.[1] == "precise"))"
      R"( | {function: .[0][2:], tier: .[1], digest: .[9]}] | )" +
      filter + ")}' '" PROJECT_ROOT "/docs/accuracy.md'";
  return run_command(make_report + " | '" PROJECT_ROOT "/tools/digests' compare /dev/stdin").status;
}

TEST(DigestComparison, PassesOnlyTheCompleteStoredSet) {
  EXPECT_EQ(compare_filtered_report("."), 0);
  EXPECT_EQ(compare_filtered_report("[]"), 1);
  EXPECT_EQ(compare_filtered_report(".[1:]"), 1);
  EXPECT_EQ(compare_filtered_report(R"(.[5].digest = "0")"), 1);
}

}  // namespace
}  // namespace simt_math::test
