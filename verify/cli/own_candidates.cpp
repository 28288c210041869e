// The project's own kernels that the options name.
#include <fmt/format.h>
#include <simt_math/array.h>

#include "verify/catalog/named.hpp"
#include "verify/catalog/narrow.hpp"
#include "verify/catalog/target.hpp"
#include "verify/cli/program.hpp"
#include "verify/cli/subject_options.hpp"
#include "verify/device/device.hpp"

namespace simt_math::verify {
namespace {

using Names = SubjectOptions::Names;

std::vector<const Backend*> chosen_backends(const Names& names) {
  if (names.empty()) {
    return {&widest_backend()};
  }
  std::vector<const Backend*> chosen;
  if (names != Names{"all"}) {
    for (const std::string& name : names) {
      chosen.push_back(&find_backend(name));
    }
    return chosen;
  }
  for (const Backend& backend : backends()) {
    if (backend.runs_here) {
      chosen.push_back(&backend);
    } else {
      fmt::print("skipped {}: this processor lacks {}\n\n", backend.name, backend.needs);
    }
  }
  return chosen;
}

void push(const Names& names, lockstep::Push direction, lockstep::Approximations& pushes) {
  for (const std::string& name : names) {
    lockstep::Push& chosen =
        pushes.*find_named(approximation_names, name, "approximation", [](const auto& item) {
                  return item.first;
                }).second;
    if (chosen != lockstep::Push::nearest && chosen != direction) {
      throw UsageError(fmt::format("{} cannot be pushed both up and down", name));
    }
    chosen = direction;
  }
}

Names tiers_of(const SubjectOptions& options) {
  return options.tiers.empty() ? Names{"precise"} : options.tiers;
}

const Format& format_of(const SubjectOptions& options) {
  return find_named(formats, options.type, "type",
                    [](const NamedFormat& each) { return each.name; })
      .format;
}

/// Adds load(function, tier) for each that is asked for. With --all, it may give nothing.
template <class Load>
void add_each(const SubjectOptions& options, const char* where, std::vector<Candidate>& candidates,
              const Load& load) {
  for (const std::string& tier : tiers_of(options)) {
    for (const Function* function : find_functions(options.functions)) {
      const auto load_one = [=, all = options.all, type = options.type] {
        std::optional<Subject> subject = load(*function, tier);
        if (!subject && !all) {
          throw UsageError(
              fmt::format("{} has no {} form for {} {}", function->name, tier, type, where));
        }
        if (subject && type != "float") {
          subject->origin.format = type;
        }
        return subject;
      };
      candidates.push_back({function->name, function->arity(), false, load_one});
    }
  }
}

// The GPU is opened only when a candidate is loaded, because CUDA does not survive a fork.
void add_on_gpu(const SubjectOptions& options, std::vector<Candidate>& candidates) {
  options.reject_given({"--flush-subnormals", "--push-up", "--push-down"},
                       " cannot be applied to this library's functions on --backend cuda");
  for (const std::string& tier : tiers_of(options)) {
    find_named(device_families, tier, "tier", [](std::string_view name) { return name; });
  }
  for (const bool fast_math : options.fast_math) {
    add_each(options, "on a GPU", candidates,
             [fast_math, type = options.type, format = format_of(options)](
                 const Function& function, const std::string& tier) {
               if (type == "float") {
                 return device_subject(function, tier, fast_math);
               }
               std::optional<Subject> subject =
                   tier == "precise" ? device_subject(function, type, false) : std::nullopt;
               if (subject) {
                 subject->origin.tier = tier;
                 judge_in(format, *subject);
               }
               return subject;
             });
  }
}

void add_narrow(const SubjectOptions& options, const Names& backends,
                std::vector<Candidate>& candidates) {
  if (!backends.empty() && backends != Names{simt_math_backend()}) {
    throw UsageError("--type runs the array library, whose backend SIMT_MATH_BACKEND chooses");
  }
  add_each(options, "arrays", candidates,
           [format = format_of(options)](const Function& function, const std::string& tier) {
             return narrow_subject(function, find_tier(tier), format);
           });
}

void add_on_host(const SubjectOptions& options, const Names& backend_names,
                 std::vector<Candidate>& candidates) {
  Target target;
  target.flush_subnormals = options.flush_subnormals;
  push(options.push_up, lockstep::Push::up, target.approximations);
  push(options.push_down, lockstep::Push::down, target.approximations);
  if (options.backends != Names{"emulator"}) {
    options.reject_given({"--push-up", "--push-down"},
                         ": approximations with a chosen error need --backend emulator");
  }

  // Where the fast tier is the precise function, the precise tier's stricter check serves both.
  std::map<std::pair<const Function*, kernels::Kernel>, std::size_t> precise;
  const auto add = [&] {
    Subject subject = target.subject();
    Candidate candidate{subject.function, subject.arity, false, [subject] { return subject; }};
    const std::pair key(target.function, target.kernel());
    if (target.tier == Tier::precise) {
      precise.emplace(key, candidates.size());
    } else if (precise.count(key) != 0 && !options.max_ulp) {
      candidate.same_as = precise.at(key);
    }
    candidates.push_back(std::move(candidate));
  };

  const auto backends = chosen_backends(backend_names);
  for (const std::string& tier : tiers_of(options)) {
    target.tier = find_tier(tier);
    for (const Function* function : find_functions(options.functions)) {
      target.function = function;
      for (const Backend* backend : backends) {
        target.backend = backend;
        for (const bool fast_math : options.fast_math) {
          target.fast_math = fast_math;
          if (!options.all || target.kernel() != nullptr) {
            add();
          }
        }
      }
    }
  }
}

}  // namespace

void add_own_candidates(const SubjectOptions& options, std::vector<Candidate>& candidates) {
  Names on_host = options.backends;
  on_host.erase(std::remove(on_host.begin(), on_host.end(), "cuda"), on_host.end());
  if (!on_host.empty() || options.backends.empty()) {
    (options.type == "float" ? add_on_host : add_narrow)(options, on_host, candidates);
  }
  if (on_host.size() != options.backends.size()) {
    add_on_gpu(options, candidates);
  }
}

}  // namespace simt_math::verify
