// Joins the shards of a run into the results that the whole run would have given.
#pragma once

#include <string>
#include <vector>

#include "verify/report/result.hpp"

namespace simt_math::verify {

/// Takes shards one at a time, in any order, so that a thousand need no more memory than one.
class ShardMerge {
 public:
  /// Throws UsageError if the shard is repeated, or is not of the same run as the first.
  void add(const std::string& file, const std::vector<Result>& results);
  /// Throws UsageError if a shard is missing.
  [[nodiscard]] std::vector<Result> finish() const;

 private:
  void expect_same_run(const std::string& file, const std::vector<Result>& results) const;

  std::string first_file_;
  std::vector<Result> merged_;
  std::map<std::uint32_t, std::string> file_of_shard_;
};

}  // namespace simt_math::verify
