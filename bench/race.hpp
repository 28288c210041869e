// Times many kernels in one run. Their repetitions are shuffled together, so that a change of
// clock speed or a busy neighbour falls on all alike, and each keeps its least time.
#pragma once

#include <deque>
#include <functional>

#include "bench/workload.hpp"

namespace simt_math::bench {

class Race {
 public:
  /// Returns where the time, in nanoseconds an element, will be once the race has run. It stays
  /// NaN for a null kernel.
  const double& enter(kernels::Kernel kernel, const Function& function, Inputs inputs);

  /// The same for any call, which works on so many elements.
  const double& enter(std::function<void()> call, std::size_t elements);

  void run(int repetitions);

 private:
  struct Entry {
    std::function<void()> call;
    std::size_t elements;
    double nanoseconds;
  };
  std::deque<Entry> entries_;
};

}  // namespace simt_math::bench
