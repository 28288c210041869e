// Threaded calls, the floating-point mode of their workers, and fork.
#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cfenv>
#include <thread>
#include <vector>

#include "tests/array/fixture.hpp"

namespace simt_math::test {
namespace {

constexpr float subnormal = 0x1p-140f;

void enable_flush_to_zero() {
#if defined(__x86_64__)
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#else
  unsigned long fpcr = 0;
  asm volatile("mrs %0, fpcr" : "=r"(fpcr));
  asm volatile("msr fpcr, %0" : : "r"(fpcr | 1 << 24));
#endif
}

/// a·b + 0 over enough elements for two threads. Returns how many differ from a one-element call.
std::size_t count_threaded_mismatches(float a, float b) {
  const std::vector<float> x(threaded_length, a);
  std::vector<float> y(x.size(), -1);
  std::vector<float> expected(1);
  array::fmaf(x.data(), b, 0, y.data(), y.size());
  array::fmaf(x.data(), b, 0, expected.data(), 1);
  // The comparison must not flush subnormals.
  std::fenv_t environment;
  std::fegetenv(&environment);
  std::fesetenv(FE_DFL_ENV);
  const std::size_t match_count = std::count(y.begin(), y.end(), expected[0]);
  std::fesetenv(&environment);
  return y.size() - match_count;
}

/// The rounding mode of the second thread in a parallel region of the user's.
int get_worker_rounding_mode() {
  int mode = -1;
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) {
    mode = std::fegetround();
  }
  return mode;
}

/// Runs `body` on a new thread, which has no OpenMP workers yet and whose mode is discarded.
template <class Body>
void run_isolated(Body body) {
  std::thread(body).join();
}

class ThreadedArrays : public Arrays {
 protected:
  ThreadedArrays() { array::set_threads(2); }
};

TEST_F(ThreadedArrays, WorkersFollowTheCallersModeOnEveryCall) {
  run_isolated([] {
    for (const bool flushes : {true, false, true}) {
      std::fesetenv(FE_DFL_ENV);
      if (flushes) {
        enable_flush_to_zero();
      }
      EXPECT_EQ(count_threaded_mismatches(subnormal, 1), 0) << "flush-to-zero: " << flushes;
    }
    for (const int mode : {FE_UPWARD, FE_DOWNWARD}) {
      std::fesetround(mode);
      EXPECT_EQ(count_threaded_mismatches(0.1f, 0.3f), 0) << "rounding mode " << mode;
      EXPECT_EQ(std::fegetround(), mode);
    }
  });
}

TEST_F(ThreadedArrays, TheCallersModeDoesNotLeakToTheUsersWorkers) {
  run_isolated([] {
    std::fesetround(FE_UPWARD);
    EXPECT_EQ(count_threaded_mismatches(0.1f, 0.3f), 0);
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(get_worker_rounding_mode(), FE_TONEAREST);

#pragma omp parallel num_threads(2)
    std::fesetround(FE_DOWNWARD);
    const int mode_before = get_worker_rounding_mode();
    std::fesetround(FE_UPWARD);
    EXPECT_EQ(count_threaded_mismatches(0.1f, 0.3f), 0);
    std::fesetround(FE_DOWNWARD);
    EXPECT_EQ(get_worker_rounding_mode(), mode_before);
  });
}

TEST_F(ThreadedArrays, ACallInAForkedChildCompletes) {
  ASSERT_EQ(count_threaded_mismatches(2, 3), 0);
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    constexpr unsigned timeout_seconds = 60;
    alarm(timeout_seconds);
    enable_flush_to_zero();
    _exit(count_threaded_mismatches(2, 3) + count_threaded_mismatches(subnormal, 1) == 0 ? 0 : 1);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace simt_math::test
