// What `sweep`, `merge` and `report` do with their results.
#pragma once

#include <CLI/CLI.hpp>

#include "verify/cli/files.hpp"
#include "verify/report/report.hpp"

namespace simt_math::verify {

struct OutputOptions {
  std::string json;
  std::string html;
  std::string markdown;
  bool binades = false;
  /// Set by `declare`.
  const CLI::App* parent_command = nullptr;

  /// The command fills this object, which must outlive its parsing.
  void declare(CLI::App& command);
};

class Outputs {
 public:
  /// Throws UsageError now if a file cannot be written. `count` is how many results will come.
  Outputs(const OutputOptions& options, std::size_t count);

  /// Prints the result, and keeps it.
  const Result& add(Result result);
  /// Writes the files, and returns the exit status. `command` is recorded in the table.
  int finish(const std::string& command) const;

  /// Beside the first report file; empty if there is none. Throws UsageError if the command
  /// reads or writes that file for another purpose. If the report is private, so is the journal.
  [[nodiscard]] std::string journal_path() const;

 private:
  const CLI::App* command_;
  ReportFile json_;
  ReportFile html_;
  ReportFile markdown_;
  Length length_;
  std::vector<Result> results_;
};

}  // namespace simt_math::verify
