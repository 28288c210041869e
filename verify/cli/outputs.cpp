#include "verify/cli/outputs.hpp"

#include <fmt/format.h>

#include "verify/cli/file_options.hpp"
#include "verify/cli/program.hpp"

namespace simt_math::verify {
namespace {

/// The precise tier promises the same bits on every backend. Says where it has not kept that.
bool digests_agree(const std::vector<Result>& results) {
  bool agree = true;
  std::map<std::string, const Result*> first;
  for (const Result& result : results) {
    if (result.origin.tier != "precise" || !result.origin.mode.empty()) {
      continue;
    }
    const Result& other =
        *first.emplace(result.function + result.origin.format + result.selection(), &result)
             .first->second;
    if (other.findings.digest != result.findings.digest) {
      agree = false;
      fmt::print("{}: the precise digests of {} and {} differ\n", result.function,
                 other.origin.backend, result.origin.backend);
    }
  }
  return agree;
}

}  // namespace

void OutputOptions::declare(CLI::App& command) {
  parent_command = &command;
  CLI::App* group = command.add_option_group("Reports");
  add_output_option(*group, "--json", json, "Write everything as JSON");
  add_output_option(*group, "--html", html, "Write one page with pictures");
  add_output_option(*group, "--markdown", markdown, "Write a table");
  group->add_flag("--binades", binades, "Print the largest error in each binade too");
}

Outputs::Outputs(const OutputOptions& options, std::size_t count)
    : command_(options.parent_command),
      json_(options.json),
      html_(options.html),
      markdown_(options.markdown),
      length_(options.binades ? Length::with_binades
              : count > 12    ? Length::brief
                              : Length::usual) {
  results_.reserve(count);
}

const Result& Outputs::add(Result result) {
  // A write error is reported by `finish`, so that it does not discard the report files.
  std::printf("%s%s", results_.empty() ? "" : "\n", as_text(result, length_).c_str());
  std::fflush(stdout);
  return results_.emplace_back(std::move(result));
}

int Outputs::finish(const std::string& command) const {
  const auto passed = std::count_if(results_.begin(), results_.end(), [](const Result& result) {
    return result.passed() || result.verdict() == Verdict::unjudged;
  });
  if (results_.size() > 1) {
    fmt::print("\n{} of {} found no fault\n", passed, results_.size());
  }
  const bool agree = digests_agree(results_);
  if (json_) {
    json_.write(as_json(results_));
  }
  if (html_) {
    html_.write(as_html(results_));
  }
  markdown_.write(as_markdown(results_, command));
  flush_standard_output();
  return agree && static_cast<std::size_t>(passed) == results_.size() ? exit_passed : exit_failed;
}

std::string Outputs::journal_path() const {
  for (const ReportFile* file : {&json_, &html_, &markdown_}) {
    if (file->is_stored()) {
      std::string path = file->path() + ".partial";
      check_additional_output(*command_, "the journal", path);
      copy_private_mode(file->path(), path);
      return path;
    }
  }
  return "";
}

}  // namespace simt_math::verify
