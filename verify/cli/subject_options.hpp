// The options that say whose functions a command runs: the project's own, or someone else's.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "verify/catalog/functions.hpp"
#include "verify/foreign/supervisor.hpp"

namespace simt_math::verify {

struct SubjectOptions {
  using Names = std::vector<std::string>;

  Names functions;
  bool all = false;

  Names tiers;
  Names backends;
  /// Each setting to run.
  std::vector<bool> fast_math = {false};
  std::string type = "float";
  Names push_up;
  Names push_down;

  Names libraries;
  Names sources;
  Names symbols;
  Names signatures;
  std::string compiler;
  std::string flags = "-O2";
  double timeout = 10;

  std::optional<double> max_ulp;
  bool flush_subnormals = false;

  /// Set by `declare`.
  const CLI::App* parsed_command = nullptr;

  /// The command fills this object, which must outlive its parsing.
  void declare(CLI::App& command);

  [[nodiscard]] bool names_foreign() const { return !libraries.empty() || !sources.empty(); }
  /// Beside someone else's function, the project's own run only if a tier is named.
  [[nodiscard]] bool names_own() const { return !names_foreign() || !tiers.empty(); }
  /// Then the functions of --source are on the GPU too.
  [[nodiscard]] bool on_gpu() const { return backends == Names{"cuda"}; }

  /// Those of `names` that the command line has, joined by "and"; empty if it has none.
  [[nodiscard]] std::string list_given(const Names& names) const;
  /// Throws a UsageError that starts with those of `names` that were given, if there are any.
  void reject_given(const Names& names, const std::string& reason) const;

  /// Everything that is asked for, with any source compiled; or a UsageError.
  [[nodiscard]] std::vector<Candidate> candidates() const;
};

void add_own_candidates(const SubjectOptions& options, std::vector<Candidate>& candidates);
void add_foreign_candidates(const SubjectOptions& options, std::vector<Candidate>& candidates);

}  // namespace simt_math::verify
