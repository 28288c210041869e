// Divides a large array call among OpenMP threads.
#pragma once

#include <cstddef>

namespace simt_math::kernels {

/// Work on the elements [0, n), whose operands total `byte_count` bytes.
struct ParallelTask {
  std::size_t n;
  std::size_t byte_count;
  void (*run)(const void* context, std::size_t begin, std::size_t count);
  const void* context;
};

/// Runs the task on disjoint ranges, one for each thread, in the caller's floating-point mode.
[[gnu::visibility("hidden")]] void parallel_for(const ParallelTask& task);

}  // namespace simt_math::kernels
