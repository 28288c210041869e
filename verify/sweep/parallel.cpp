#include "verify/sweep/parallel.hpp"

#include <exception>

#include "verify/sweep/float_mode.hpp"

namespace simt_math::verify {

void run_tasks(std::uint64_t count, Shard shard, const Progress& progress,
               const std::function<void(std::uint64_t index)>& task) {
  const std::uint64_t own = (count + shard.count - shard.index) / shard.count;
  std::uint64_t finished = 0;
  std::exception_ptr thrown;
#pragma omp parallel for schedule(dynamic)
  for (std::uint64_t i = 0; i < own; ++i) {
    const InMode in(FloatMode::standard());
    try {
      task(i * shard.count + shard.index - 1);
    } catch (...) {
#pragma omp critical
      thrown = std::current_exception();
    }
    if (progress) {
#pragma omp critical
      progress(static_cast<double>(++finished) / static_cast<double>(own));
    }
  }
  if (thrown) {
    std::rethrow_exception(thrown);
  }
}

}  // namespace simt_math::verify
