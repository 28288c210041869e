// The checks that a run has finished, kept beside its report until that is written. The same
// command then goes on from where it was interrupted.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "verify/report/result.hpp"

namespace simt_math::verify {

class Journal {
 public:
  /// An empty path keeps nothing.
  explicit Journal(std::string path);

  /// The finished result of the same request, subject and shard.
  [[nodiscard]] std::optional<Result> find(const Result& asked) const;
  [[nodiscard]] bool has_results() const { return !finished_.empty(); }
  void add(const Result& result);
  void remove() const;

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::map<std::string, Result> finished_;
};

}  // namespace simt_math::verify
