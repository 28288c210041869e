// A kernel's arithmetic limit: its operations, over the rate at which this processor issues them.
#pragma once

#include "bench/race.hpp"

namespace simt_math::bench {

/// The vector instructions that the kernel executes for an element of typical inputs, moves apart.
/// NaN unless the processor is an x86-64.
double operations_an_element(kernels::Kernel kernel, const Function& function);

class IssueRate {
 public:
  IssueRate(const verify::Backend& backend, Race& race);

  /// Once the race has run. NaN unless the backend is avx2 or avx512.
  [[nodiscard]] double nanoseconds_for(double operations) const {
    return operations * *nanoseconds_ / operations_;
  }

 private:
  double operations_;
  const double* nanoseconds_;
};

}  // namespace simt_math::bench
