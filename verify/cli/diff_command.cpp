// `simt-ulp diff`.
#include <fmt/format.h>

#include <memory>

#include "verify/cli/commands.hpp"
#include "verify/cli/file_options.hpp"
#include "verify/cli/files.hpp"
#include "verify/cli/input_options.hpp"
#include "verify/cli/progress_bar.hpp"
#include "verify/cli/subject_options.hpp"
#include "verify/report/json.hpp"
#include "verify/report/text.hpp"
#include "verify/report/words.hpp"
#include "verify/sweep/diff.hpp"

namespace simt_math::verify {
namespace {

struct Request {
  SubjectOptions subjects;
  InputOptions inputs;
  std::string json;
};

/// One implementation alone is set beside the precise tier, or beside itself without -ffast-math.
std::vector<Candidate> two_candidates(SubjectOptions options) {
  if (options.functions.size() != 1 || find_functions(options.functions).size() != 1) {
    throw UsageError("name one function, with one result, to compare");
  }
  const std::size_t foreign = std::max({options.libraries.size() + options.sources.size(),
                                        options.symbols.size(), options.signatures.size()});
  if (foreign == 1 && !options.names_own()) {
    options.tiers = {"precise"};
  } else if (foreign == 0 && options.fast_math[0] && options.tiers.size() <= 1 &&
             options.backends.size() <= 1) {
    options.fast_math = {false, true};
  }
  std::vector<Candidate> candidates = options.candidates();
  if (candidates.size() != 2) {
    throw UsageError(
        fmt::format("diff compares two implementations, not {}: try --backend avx2,scalar, --tier "
                    "precise,fast, "
                    "--fast-math, --library or --source",
                    candidates.size()));
  }
  return candidates;
}

std::string as_text(const Differences& found, const Result& first, const Result& second) {
  std::string text =
      first.function + "\n" + row("first", first.origin.label()) +
      row("second", second.origin.label()) +
      row("inputs compared", fmt::format("{} ({})", count_text(found.inputs), first.coverage())) +
      row("results that differ", count_text(found.differing)) + stretch_rows(found.where);
  const auto line = [&](auto apart, auto input, auto a, auto a_error, auto b, auto b_error) {
    text += fmt::format("    {:>12}  {:<{}}  {:<16}  {:<10}  {:<16}  {}\n", apart, input,
                        18 * first.arity - 2, a, a_error, b, b_error);
  };
  if (!found.widest.empty()) {
    text += format_unit_row(first.unit_definition) + "  widest differences\n";
    line("floats apart", "input", "first", first.get_unit_name(), "second", first.get_unit_name());
  }
  for (const auto& [a, b, distance] : found.widest) {
    line(distance == UINT32_MAX ? "one is NaN" : count_text(distance),
         hex(a.arguments, first.arity), hex(a.result), ulp_text(a.error), hex(b.result),
         ulp_text(b.error));
  }
  return text;
}

std::string as_json(const Differences& found, const Result& first, const Result& second) {
  Json widest = Json::array();
  for (const auto& [a, b, distance] : found.widest) {
    widest.push_back({{"floats_apart", distance == UINT32_MAX ? Json() : Json(distance)},
                      {"first", case_json(a, first.arity)},
                      {"second", case_json(b, first.arity)}});
  }
  const Json difference = {{"first", request_json(first)},
                           {"second", request_json(second)},
                           {"coverage", first.coverage()},
                           {"inputs", found.inputs},
                           {"differing", found.differing},
                           {"ranges", stretches_json(found.where.joined())},
                           {"widest", widest}};
  return compact({{"format", 1}, {"diff", difference}}) + "\n";
}

int diff(const Request& request, const Subject& first, const Subject& second) {
  Options options = request.inputs.for_subject(first);
  const ReportFile json(request.json);
  const Differences found = [&] {
    ProgressBar bar(first.function);
    options.progress = [&bar](double done) { bar.show(done); };
    return compare(first, second, options);
  }();
  fmt::print("{}", as_text(found, {first, options}, {second, options}));
  json.write(as_json(found, {first, options}, {second, options}));
  flush_standard_output();
  return found.differing == 0 ? exit_passed : exit_failed;
}

}  // namespace

void declare_diff(CLI::App& app, int& status) {
  const auto request = std::make_shared<Request>();
  CLI::App* command =
      app.add_subcommand("diff", "Tell where two implementations of a function differ in bits");
  command->footer("Exit status: 0 the same bits, 1 not, 2 could not run.");
  request->subjects.declare(*command);
  request->inputs.declare(*command);
  add_output_option(*command, "--json", request->json, "Write the differences as JSON");
  command->callback([request, &status] {
    status = supervise(two_candidates(request->subjects), request->subjects.timeout,
                       [&](const Subjects& subjects) {
                         return diff(*request, subjects[0].value(), subjects[1].value());
                       });
  });
}

}  // namespace simt_math::verify
