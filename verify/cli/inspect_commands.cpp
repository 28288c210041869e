// `simt-ulp eval` and `simt-ulp list`.
#include <fmt/format.h>

#include "verify/catalog/target.hpp"
#include "verify/cli/commands.hpp"
#include "verify/cli/listed_inputs.hpp"
#include "verify/device/device.hpp"
#include "verify/report/text.hpp"
#include "verify/report/words.hpp"

namespace simt_math::verify {
namespace {

void print_evaluation(const Target& target, const Arguments& arguments) {
  const Subject subject = target.subject();
  const Case judged = subject.judge(arguments, subject(arguments));
  fmt::print("{:<9}{:<10}{:<18}{:<16}{}\n", name_of(target.tier), target.backend->name,
             hex(judged.result), judged.result, ulp_text(judged.error));
}

void evaluate_result(const Function& function, const std::vector<std::string>& words) {
  const Arguments arguments = parse_arguments(function.subject(), {words.begin() + 1, words.end()});

  fmt::print("{}({}) = {}\n\n", function.name, hex(arguments, function.arity()),
             exact_text(function.reference.exact(arguments)));
  const Result request(function.subject(), {});
  fmt::print("{}{:<9}{:<10}{:<34}{}\n", format_unit_row(request.unit_definition), "tier", "backend",
             "result", request.get_unit_name());
  for (const Tier tier : all_tiers) {
    for (const Backend& backend : backends()) {
      const Target target{&function, tier, &backend};
      if (backend.runs_here && target.kernel() != nullptr) {
        print_evaluation(target, arguments);
      }
    }
  }
}

void evaluate(const std::vector<std::string>& words) {
  if (words.empty()) {
    throw UsageError("name a function and its arguments, as in: eval atanf 0.5");
  }
  for (const Function* function : find_functions({words[0]})) {
    fmt::print("{}", function->part == 0 ? "" : "\n");
    evaluate_result(*function, words);
  }
}

void list() {
  fmt::print("{:<20}{:<11}{:<6}{}\n", "function", "arguments", "vote", "tiers");
  for (const Function& function : functions()) {
    std::vector<std::string_view> tiers;
    for (const Tier tier : all_tiers) {
      if (widest_backend().strict.find(function, tier) != nullptr) {
        tiers.push_back(name_of(tier));
      }
    }
    fmt::print("{:<20}{:<11}{:<6}{}\n", function.name, function.arity(),
               function.promises.has_vote ? "yes" : "", fmt::join(tiers, ", "));
  }
  fmt::print("\n{:<10}{}\n", "backend", "on this processor");
  for (const Backend& backend : backends()) {
    fmt::print("{:<10}{}{}\n", backend.name,
               backend.runs_here ? "runs" : fmt::format("skipped: needs {}", backend.needs),
               &backend == &widest_backend() ? " (the default)" : "");
  }
  try {
    fmt::print("{:<10}runs, on {}\n", "cuda", gpu().name());
  } catch (const UsageError& absent) {
    fmt::print("{:<10}skipped: {}\n", "cuda", absent.what());
  }
}

}  // namespace

void declare_eval(CLI::App& app) {
  CLI::App* command = app.add_subcommand(
      "eval", "Show one input in every tier and on every backend: eval FUNCTION ARGUMENT...");
  // Taken as they come, because "-inf" looks like an option.
  command->prefix_command()->callback([command] { evaluate(command->remaining()); });
}

void declare_list(CLI::App& app) {
  app.add_subcommand("list", "List the functions and the backends")->callback(list);
}

}  // namespace simt_math::verify
