#include "float/array_threads.hpp"

#include <simt_math/array.h>

#if defined(_OPENMP)
#include <omp.h>
#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <cfenv>

namespace simt_math::kernels {
namespace {

/// In bytes of all operands. Below this, waking a sleeping thread costs more than it saves on the
/// cheapest functions; docs/arrays.md has the measurement.
constexpr std::size_t minimum_bytes_per_thread = std::size_t{8} << 20;

std::atomic<int> thread_limit{1};
const pid_t initial_process_id = getpid();

/// Installs a floating-point environment on this thread, and restores the previous one.
class ScopedFloatEnvironment {
 public:
  explicit ScopedFloatEnvironment(const std::fenv_t* environment) {
    std::fegetenv(&previous_);
    std::fesetenv(environment);
  }
  ~ScopedFloatEnvironment() { std::fesetenv(&previous_); }
  ScopedFloatEnvironment(const ScopedFloatEnvironment&) = delete;
  ScopedFloatEnvironment& operator=(const ScopedFloatEnvironment&) = delete;

 private:
  std::fenv_t previous_;
};

struct Team {
  const ParallelTask& task;
  std::size_t thread_count;
  std::fenv_t caller_environment;
};

void run_team(const Team& team) {
  const ParallelTask& task = team.task;
  const std::size_t size = (task.n / team.thread_count / 1024 + 1) * 1024;
  // A thread that the runtime creates now inherits this thread's mode, and later runs the user's
  // parallel regions too.
  const ScopedFloatEnvironment inherited_environment(FE_DFL_ENV);
#pragma omp parallel for num_threads(team.thread_count) schedule(static)
  for (std::size_t begin = 0; begin < task.n; begin += size) {
    const ScopedFloatEnvironment environment(&team.caller_environment);
    task.run(task.context, begin, task.n - begin < size ? task.n - begin : size);
  }
}

/// Returns false, and does nothing, if no thread can be created.
bool run_team_from_new_thread(Team& team) {
  const auto start = [](void* argument) -> void* {
    run_team(*static_cast<const Team*>(argument));
    return nullptr;
  };
  pthread_t thread;
  if (pthread_create(&thread, nullptr, start, &team) != 0) {
    return false;
  }
  pthread_join(thread, nullptr);
  return true;
}

}  // namespace

void parallel_for(const ParallelTask& task) {
  const std::size_t useful_count = task.byte_count / minimum_bytes_per_thread;
  const auto limit = static_cast<std::size_t>(thread_limit.load(std::memory_order_relaxed));
  Team team = {task, useful_count < limit ? useful_count : limit, {}};
  if (team.thread_count > 1) {
    std::fegetenv(&team.caller_environment);
    if (getpid() == initial_process_id || omp_in_parallel() != 0) {
      return run_team(team);
    }
    // After fork, libgomp would wait for the workers that this thread had in the parent. A new
    // thread has a pool of its own, as a nested region has.
    if (run_team_from_new_thread(team)) {
      return;
    }
  }
  task.run(task.context, 0, task.n);
}

}  // namespace simt_math::kernels

int simt_math_set_threads(int count) {
  // More threads than processors could only be slower.
  const int requested_count = count > 0 ? count : omp_get_max_threads();
  const int limit = requested_count < omp_get_num_procs() ? requested_count : omp_get_num_procs();
  simt_math::kernels::thread_limit = limit;
  return limit;
}

#else

void simt_math::kernels::parallel_for(const ParallelTask& task) {
  task.run(task.context, 0, task.n);
}

int simt_math_set_threads(int /*count*/) { return 1; }

#endif
