// Child processes, temporary files and the state of this process.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <locale>
#include <string>
#include <vector>

#include "verify/sweep/mpfr_state.hpp"

namespace simt_math::verify {

/// With SIGCHLD ignored, which a process inherits, `waitpid` gets no child's exit status.
void restore_default_sigchld();

/// Undoes what external code does to the state that the verifier depends on: the working directory,
/// the umask, the locale, this thread's MPFR settings, and a raised OpenMP thread count.
class ProcessStateGuard {
 public:
  ProcessStateGuard();
  ~ProcessStateGuard();
  ProcessStateGuard(const ProcessStateGuard&) = delete;
  ProcessStateGuard& operator=(const ProcessStateGuard&) = delete;

 private:
  std::filesystem::path working_directory_;
  mode_t umask_;
  int thread_count_;
  std::locale locale_;
  MpfrStateGuard mpfr_state_;
};

/// Runs a program, with no shell between, and returns whether it succeeded. What it prints goes to
/// standard error. Throws UsageError if it cannot be started.
bool run_process(const std::vector<std::string>& words);

/// A new folder, removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace simt_math::verify
