// The commands of simt-bench. Each prints its tables, and returns the same figures for the JSON.
#pragma once

#include <vector>

#include "bench/race.hpp"
#include "bench/table.hpp"

namespace simt_math::bench {

struct Request {
  std::vector<const Function*> functions;
  const verify::Backend* backend = nullptr;
  int repetitions = 0;
  /// Measure errors on all inputs, and not on a sample.
  bool exhaustive = false;
  /// For the emulator's commands.
  std::vector<verify::Tier> tiers = {};
  Inputs inputs = Inputs::typical;
  /// For `peers`, which otherwise races every backend that has some.
  bool names_backend = false;
  std::string markdown = {};
};

/// The scalar kernels, built with -mfma. Throws UsageError on a processor without it.
verify::Build scalar_build_with_fma();

Json compare_fast_math(const Request& request);
Json compare_peers(const Request& request);
Json compare_scalar(const Request& request);
Json time_sweeps(const Request& request);
Json time_arrays(const Request& request);

Json profile_functions(const Request& request);
Json trace_functions(const Request& request);
Json compare_divergence(const Request& request);

/// With `fast_math`, the baselines too, and everything with --use_fast_math off and on.
Json time_on_gpu(const Request& request, bool fast_math);

}  // namespace simt_math::bench
