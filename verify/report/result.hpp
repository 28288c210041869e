// One finished check: what was asked, and what was found.
#pragma once

#include <string>
#include <string_view>

#include "../sweep/sweep.hpp"

namespace simt_math::verify {

struct Result {
  Result() = default;
  /// With nothing found yet.
  Result(const Subject& subject, const Options& asked);

  std::string function;
  int arity = 1;
  Origin origin;
  Rules rules;
  /// What one unit of the errors and of the bound is. Empty for the ULP.
  std::string unit_definition;
  /// Without the progress, and with a digest in place of any listed inputs.
  Options options;
  std::string listed_inputs;

  Findings findings;
  double seconds = 0;

  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] bool passed() const { return verdict() == Verdict::pass; }
  /// "exhaustive", "range", "sample", "search", "list" or "shard".
  [[nodiscard]] std::string_view coverage() const;
  /// The same text for checks of one function that visit the same inputs, a search's climb apart.
  [[nodiscard]] std::string selection() const;
  [[nodiscard]] double share_correctly_rounded() const;
  [[nodiscard]] std::string digest() const;
  /// "ULP", or "units" if `unit_definition` is set.
  [[nodiscard]] std::string get_unit_name() const;
};

/// Runs the check and times it.
Result sweep(const Subject& subject, const Options& options = {});

}  // namespace simt_math::verify
