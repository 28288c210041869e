// What a kernel issues on the lockstep emulator. These are counts, not times.
#pragma once

#include <simt_math/lockstep/machine.hpp>

#include "bench/workload.hpp"

namespace simt_math::bench {

struct Emulation {
  double slots_a_warp = 0;
  double lane_efficiency = 0;
  std::uint64_t divergent_branches = 0;
};

/// `kernel` is one of the emulator backend's.
inline Emulation emulate(kernels::Kernel kernel, const Function& function, Inputs inputs) {
  lockstep::machine = {};
  Workload(function, inputs).run(kernel);
  const lockstep::Counts& counts = lockstep::machine.counts;
  return {static_cast<double>(counts.slots()) * counts.warp_size / Workload::size,
          counts.lane_efficiency(), counts.divergent_branches};
}

}  // namespace simt_math::bench
