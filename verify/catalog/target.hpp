// One of the project's own kernels as a subject for the verifier.
#pragma once

#include <simt_math/lockstep/machine.hpp>

#include "verify/catalog/backends.hpp"
#include "verify/report/result.hpp"

namespace simt_math::verify {

struct Target {
  const Function* function = nullptr;
  Tier tier = Tier::precise;
  const Backend* backend = nullptr;
  /// The kernel that was compiled with -ffast-math.
  bool fast_math = false;
  /// The processor flushes subnormals while the kernel runs. That allows one more ULP.
  bool flush_subnormals = false;
  /// For the emulator.
  lockstep::Approximations approximations = {};

  /// Null for a function that has no baseline.
  [[nodiscard]] kernels::Kernel kernel() const {
    return backend->build(fast_math).find(*function, tier);
  }
  [[nodiscard]] Rules rules() const;
  /// Throws UsageError if there is no such kernel.
  [[nodiscard]] Subject subject() const;
};

inline Result run_check(const Target& target, const Options& options) {
  return sweep(target.subject(), options);
}

/// The emulator's approximations, by the names that users type.
inline constexpr std::array<std::pair<std::string_view, lockstep::Push lockstep::Approximations::*>,
                            4>
    approximation_names = {{{"rcp", &lockstep::Approximations::rcp},
                            {"sqrt", &lockstep::Approximations::sqrt},
                            {"exp2", &lockstep::Approximations::exp2},
                            {"log2", &lockstep::Approximations::log2}}};

}  // namespace simt_math::verify
