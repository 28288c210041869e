#include "verify/cli/subject_options.hpp"

#include <fmt/format.h>

#include "verify/cli/program.hpp"
#include "verify/foreign/fingerprint.hpp"

namespace simt_math::verify {
namespace {

/// Throws UsageError for an option that would apply to none of the subjects.
void reject_unused_options(const SubjectOptions& options) {
  const std::string files = options.list_given({"--library", "--source"});
  if (!options.names_foreign()) {
    options.reject_given({"--symbol", "--signature", "--timeout"},
                         ": options for your own function need --library or --source");
  }
  if (options.type != "float") {
    options.reject_given(
        {"--library", "--source", "--fast-math", "--flush-subnormals", "--push-up", "--push-down"},
        " cannot be combined with --type " + options.type);
  }
  const std::string backend = fmt::format("--backend {}", fmt::join(options.backends, ","));
  if (!options.names_own()) {
    const std::string reason =
        " cannot be applied to " + files + "; --tier adds this library's functions beside yours";
    options.reject_given({"--fast-math", "--push-up", "--push-down"}, reason);
    if (options.on_gpu() ? !options.libraries.empty() : !options.backends.empty()) {
      throw UsageError(options.on_gpu() ? backend + " cannot be applied to --library"
                                        : backend + reason);
    }
  }
  const bool names_cuda = std::count(options.backends.begin(), options.backends.end(), "cuda") != 0;
  if (names_cuda && !options.on_gpu()) {
    options.reject_given({"--source"}, " runs on the host or on the GPU, not on " + backend);
  }
  if (options.on_gpu() && !options.sources.empty()) {
    options.reject_given({"--signature"}, " cannot be applied to a __device__ function");
  }
}

}  // namespace

void SubjectOptions::declare(CLI::App& command) {
  parsed_command = &command;
  const auto add_names = [](CLI::App* group, const char* name, Names& names,
                            const char* description) {
    return group->add_option(name, names, description)->allow_extra_args(false);
  };
  const auto add_list = [&](CLI::App* group, const char* name, Names& names,
                            const char* description) {
    return add_names(group, name, names, description)->delimiter(',')->type_name("NAME,...");
  };
  command.add_option("function", functions, "Functions to check, as `list` names them");

  CLI::App* own = command.add_option_group("This library's functions");
  add_list(own, "--tier", tiers,
           "precise (the default), fast or legacy; on a GPU also cuda or intrinsic");
  add_list(own, "--backend", backends,
           "A name from `list`, all of those, or cuda; the default is the widest");
  own->add_flag_callback(
      "--fast-math", [this] { fast_math = {true}; }, "The kernels built with -ffast-math");
  own->add_option("--type", type, "float (the default), half or bfloat16");
  add_list(own, "--push-up", push_up,
           "Emulator: rcp, sqrt, exp2 or log2 errs as far up as is documented");
  add_list(own, "--push-down", push_down, "The same, downward");

  CLI::App* foreign = command.add_option_group("Your functions");
  add_names(foreign, "--library", libraries, "A shared library; repeat it for several")
      ->type_name("FILE");
  CLI::Option* source =
      add_names(foreign, "--source", sources, "A C or C++ file to compile; repeat it for several")
          ->type_name("FILE");
  add_names(foreign, "--symbol", symbols,
            "Symbol to load from --library or --source (default: FUNCTION); {} expands to FUNCTION")
      ->type_name("NAME");
  add_list(foreign, "--signature", signatures,
           "scalar, x4, x8, x16 or array; see docs/your-function.md");
  foreign->add_option("--flags", flags, "For the compiler, as in --flags='-O3 -mavx2'")
      ->capture_default_str()
      ->needs(source);
  foreign
      ->add_option("--compiler", compiler, "The default is $CXX or c++; for a .c file, $CC or cc")
      ->needs(source);
  foreign->add_option("--timeout", timeout, "A call that takes longer has hung")
      ->transform(between(0.01, 1e6))
      ->type_name("SECONDS")
      ->capture_default_str();
  command.add_flag("--flush-subnormals", flush_subnormals,
                   "Judge code that flushes subnormals to zero");
}

std::string SubjectOptions::list_given(const Names& names) const {
  Names given;
  std::copy_if(names.begin(), names.end(), std::back_inserter(given),
               [this](const std::string& name) { return parsed_command->count(name) != 0; });
  return fmt::to_string(fmt::join(given, " and "));
}

void SubjectOptions::reject_given(const Names& names, const std::string& reason) const {
  if (const std::string given = list_given(names); !given.empty()) {
    throw UsageError(given + reason);
  }
}

std::vector<Candidate> SubjectOptions::candidates() const {
  if (functions.empty() && !all) {
    throw UsageError("name a function, or give --all");
  }
  reject_unused_options(*this);
  std::vector<Candidate> found;
  if (names_own()) {
    add_own_candidates(*this, found);
  }
  add_foreign_candidates(*this, found);
  if (found.empty()) {
    throw UsageError("no function has the requested form");
  }
  if (std::all_of(found.begin(), found.end(),
                  [](const Candidate& each) { return each.arity == 1; })) {
    reject_given({"--budget", "--seed"}, " cannot be applied to a function of one argument");
  }

  for (Candidate& candidate : found) {
    candidate.load = [load = candidate.load, bound = max_ulp] {
      std::optional<Subject> subject = load();
      if (subject) {
        subject->origin.fingerprint = hash_loaded_objects();
        subject->rules.bound = bound.value_or(subject->rules.bound);
        subject->rules.inclusive |= bound.has_value();
      }
      return subject;
    };
  }
  return found;
}

}  // namespace simt_math::verify
