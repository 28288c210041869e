// `simt-ulp sweep`.
#include <fmt/format.h>

#include <map>
#include <memory>

#include "verify/catalog/named.hpp"
#include "verify/cli/commands.hpp"
#include "verify/cli/input_options.hpp"
#include "verify/cli/journal.hpp"
#include "verify/cli/outputs.hpp"
#include "verify/cli/progress_bar.hpp"
#include "verify/cli/subject_options.hpp"
#include "verify/foreign/fingerprint.hpp"
#include "verify/foreign/process.hpp"
#include "verify/report/words.hpp"

namespace simt_math::verify {
namespace {

struct Request {
  SubjectOptions subjects;
  InputOptions inputs;
  OutputOptions outputs;
  std::string reference = "fit";
  std::string shard = "1/1";

  [[nodiscard]] Options options_for(const Subject& subject) const;
};

Shard parse_shard(const std::string& text) {
  const std::vector<std::string> parts = CLI::detail::split(text, '/');
  const auto number = [](const std::string& digits) {
    const bool is_small = !digits.empty() && digits.size() <= 6 &&
                          digits.find_first_not_of("0123456789") == std::string::npos;
    return is_small ? static_cast<std::uint32_t>(std::stoi(digits)) : 0;
  };
  if (parts.size() != 2 || number(parts[0]) == 0 || number(parts[0]) > number(parts[1])) {
    throw UsageError(fmt::format(
        "malformed shard '{}': write K/N, with K from 1 to N and N below a million", text));
  }
  return {number(parts[0]), number(parts[1])};
}

Options Request::options_for(const Subject& subject) const {
  Options options = inputs.for_subject(subject);
  options.shard = parse_shard(shard);
  options.method = find_named(all_methods, reference, "reference",
                              [](Method method) { return name_of(method); });
  return options;
}

std::string get_fingerprint(const Candidate& candidate, const Subject& subject,
                            const Options& options) {
  const ProcessStateGuard process_state;
  return candidate.is_foreign ? fingerprint_external_subject(subject, options)
                              : hash_loaded_objects();
}

std::optional<Result> find_finished(const Journal& journal, const Candidate& candidate,
                                    const Subject& subject, const Options& options) {
  if (!journal.has_results()) {
    return std::nullopt;
  }
  Result request(subject, options);
  request.origin.fingerprint = get_fingerprint(candidate, subject, options);
  return journal.find(request);
}

/// With --all, a subject that does not exist is left out; a file that gives none is an error.
void require_subject_for_each_request(const std::vector<Candidate>& candidates,
                                      const Subjects& subjects) {
  std::map<std::string, bool> has_subject;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    has_subject[candidates[i].request] |= subjects[i].has_value();
  }
  for (const auto& [request, is_found] : has_subject) {
    if (!is_found) {
      throw UsageError(
          request.empty()
              ? "no function has the requested form"
              : fmt::format("the library defines none of the functions: {}; see --symbol",
                            request));
    }
  }
}

Result run_with_progress(const Subject& subject, Options options) {
  const ProcessStateGuard process_state;
  ProgressBar bar(subject.function);
  options.progress = [&bar](double done) { bar.show(done); };
  return sweep(subject, options);
}

int run_checks(const Request& request, const std::vector<Candidate>& candidates,
               const Subjects& subjects, const std::string& command) {
  std::size_t count = 0;
  for (const std::optional<Subject>& subject : subjects) {
    if (subject) {
      static_cast<void>(request.options_for(*subject));  // to refuse them before any work is done
      ++count;
    }
  }
  require_subject_for_each_request(candidates, subjects);
  if (parse_shard(request.shard).count > 1 && request.outputs.json.empty()) {
    throw UsageError("--shard needs --json, for `merge` to read");
  }
  Outputs outputs(request.outputs, count);
  Journal journal(count > 1 ? outputs.journal_path() : "");

  std::vector<const Result*> results(subjects.size());
  std::size_t kept = 0;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const std::optional<Subject>& subject = subjects[i];
    if (!subject) {
      continue;
    }
    const Options options = request.options_for(*subject);
    Result result(*subject, options);
    if (const auto& same = candidates[i].same_as) {
      result.findings = results[*same]->findings;
      result.origin.fingerprint = results[*same]->origin.fingerprint;
    } else if (std::optional<Result> finished =
                   find_finished(journal, candidates[i], *subject, options)) {
      result = std::move(*finished);
      ++kept;
    } else {
      result = run_with_progress(*subject, options);
      // After the check, to include the libraries that the subject opened during it.
      result.origin.fingerprint = get_fingerprint(candidates[i], *subject, options);
      journal.add(result);
    }
    results[i] = &outputs.add(std::move(result));
  }
  if (kept != 0) {
    fmt::print("\n{} of these were finished earlier, and come from '{}'\n", kept, journal.path());
  }
  const int status = outputs.finish(command);
  journal.remove();
  return status;
}

}  // namespace

void declare_sweep(CLI::App& app, int& status) {
  const auto request = std::make_shared<Request>();
  CLI::App* command = app.add_subcommand(
      "sweep", "Check all 2^32 inputs of a function, or search one of several arguments");
  request->subjects.declare(*command);
  command->add_flag("--all", request->subjects.all, "Every function")->excludes("function");
  command
      ->add_option("--max-ulp", request->subjects.max_ulp,
                   "The largest error that passes; for your function, the default is below 1")
      ->transform(between(0, 1e38))
      ->type_name("ULP");
  command->add_option("--reference", request->reference,
                      "fit (the default); mpfr on every input; or none, for digests only");
  command->add_option("--shard", request->shard, "Only the Kth of N parts, for `merge` to join")
      ->type_name("K/N");
  request->inputs.declare(*command);
  request->outputs.declare(*command);
  command->callback([request, command, &status] {
    if (request->reference == name_of(Method::none)) {
      request->subjects.reject_given(
          {"--max-ulp", "--worst", "--binades"},
          " cannot be combined with --reference none, which measures no error");
    }
    const std::vector<Candidate> candidates = request->subjects.candidates();
    status = supervise(candidates, request->subjects.timeout, [&](const Subjects& subjects) {
      return run_checks(*request, candidates, subjects, command_line(*command));
    });
  });
}

}  // namespace simt_math::verify
