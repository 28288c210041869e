// The options that say which inputs a command visits.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <set>

#include "verify/sweep/options.hpp"
#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

class InputOptions {
 public:
  /// The command fills this object, which must outlive its parsing.
  void declare(CLI::App& command);

  /// Throws UsageError if they are malformed, or do not suit the subject.
  [[nodiscard]] Options for_subject(const Subject& subject) const;

 private:
  std::optional<std::string> range_;
  bool sample_ = false;
  std::optional<std::string> file_;
  /// Read once, as the file may be a pipe.
  mutable std::optional<std::string> file_text_;
  mutable std::set<std::string> printed_notices_;
  std::uint64_t budget_ = 0;
  std::uint64_t seed_ = 0;
  std::size_t worst_ = Options{}.worst;
};

}  // namespace simt_math::verify
