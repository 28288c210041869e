// `simt-ulp merge` and `simt-ulp report`, which work from reports that earlier runs stored.
#include <fmt/format.h>

#include <memory>

#include "verify/cli/commands.hpp"
#include "verify/cli/file_options.hpp"
#include "verify/cli/outputs.hpp"
#include "verify/report/shards.hpp"

namespace simt_math::verify {
namespace {

using Files = std::vector<std::string>;

std::vector<Result> read_report(const std::string& file) {
  const std::string text = read_file(file);
  try {
    return from_json(text);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("'{}' is {}", file, error.what()));
  }
}

std::vector<Result> merged(const Files& files) {
  ShardMerge merge;
  for (const std::string& file : files) {
    merge.add(file, read_report(file));
  }
  return merge.finish();
}

std::vector<Result> side_by_side(const Files& files) {
  std::vector<Result> all;
  for (const std::string& file : files) {
    const std::vector<Result> results = read_report(file);
    all.insert(all.end(), results.begin(), results.end());
  }
  return all;
}

void declare(CLI::App* command, std::vector<Result> (*read)(const Files&), int& status) {
  const auto files = std::make_shared<Files>();
  const auto options = std::make_shared<OutputOptions>();
  command->add_option("file", *files, "What --json wrote")->required()->type_name(input_file_type);
  options->declare(*command);
  command->callback([=, &status] {
    std::vector<Result> results = read(*files);
    Outputs outputs(*options, results.size());
    for (Result& result : results) {
      outputs.add(std::move(result));
    }
    status = outputs.finish(command_line(*command));
  });
}

}  // namespace

void declare_merge(CLI::App& app, int& status) {
  declare(app.add_subcommand("merge", "Join all the shards of a sweep into its whole report"),
          merged, status);
}

void declare_report(CLI::App& app, int& status) {
  declare(app.add_subcommand("report", "Show stored reports side by side, or in another form"),
          side_by_side, status);
}

}  // namespace simt_math::verify
