#include "verify/report/result.hpp"

#include <fmt/format.h>

#include <chrono>

namespace simt_math::verify {

Result::Result(const Subject& subject, const Options& asked)
    : function(subject.function),
      arity(subject.arity),
      origin(subject.origin),
      rules(subject.rules),
      unit_definition(subject.reference.error_scale.definition),
      options{asked.range,  asked.sample, {}, asked.budget, asked.seed, asked.shard,
              asked.method, asked.worst,  {}} {
  origin.mode = subject.mode.description();
  std::uint64_t digest = 0;
  for (const Arguments& input : asked.inputs) {
    for (const float argument : input) {
      digest = scramble(digest + bits_of(argument));
    }
  }
  listed_inputs = asked.inputs.empty() ? "" : fmt::format("{:016x}", digest);
}

Verdict Result::verdict() const {
  const Verdict found = verdict_of(findings, rules);
  return found == Verdict::pass && options.method == Method::none ? Verdict::unjudged : found;
}

std::string_view Result::coverage() const {
  if (options.shard.count > 1) {
    return "shard";
  }
  if (!listed_inputs.empty()) {
    return rules.format.digits == Format{}.digits || findings.inputs != 1 << 16 ? "list"
                                                                                : "exhaustive";
  }
  if (options.sample) {
    return "sample";
  }
  if (arity > 1) {
    return "search";
  }
  return options.range ? "range" : "exhaustive";
}

std::string Result::selection() const {
  return fmt::format("{} {} {} {} {} {}/{}",
                     options.range ? hex({options.range->low, options.range->high}, 2) : "",
                     options.sample, listed_inputs, options.budget, options.seed,
                     options.shard.index, options.shard.count);
}

double Result::share_correctly_rounded() const {
  return findings.inputs == 0 ? 0
                              : static_cast<double>(findings.correctly_rounded) /
                                    static_cast<double>(findings.inputs);
}

std::string Result::digest() const { return fmt::format("{:016x}", findings.digest); }

std::string Result::get_unit_name() const { return unit_definition.empty() ? "ULP" : "units"; }

Result sweep(const Subject& subject, const Options& options) {
  const auto start = std::chrono::steady_clock::now();
  Result result(subject, options);
  result.findings = check(subject, options);
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

}  // namespace simt_math::verify
