#include "verify/foreign/process.hpp"

#include <fmt/format.h>
#include <omp.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "verify/floats.hpp"

namespace simt_math::verify {

void restore_default_sigchld() { std::signal(SIGCHLD, SIG_DFL); }

ProcessStateGuard::ProcessStateGuard() : umask_(umask(0)), thread_count_(omp_get_max_threads()) {
  umask(umask_);
  std::error_code deleted_directory;
  working_directory_ = std::filesystem::current_path(deleted_directory);
}

ProcessStateGuard::~ProcessStateGuard() {
  std::error_code deleted_directory;
  std::filesystem::current_path(working_directory_, deleted_directory);
  umask(umask_);
  std::locale::global(locale_);
  // A lower count stays, as the subject may be unsafe in more threads.
  omp_set_num_threads(std::min(thread_count_, omp_get_max_threads()));
}

bool run_process(const std::vector<std::string>& words) {
  restore_default_sigchld();
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) {
    argv[i] = const_cast<char*>(words[i].c_str());
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, words.at(0).c_str(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw UsageError(fmt::format("cannot run '{}': {}", words[0], std::strerror(error)));
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "simt-ulp-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw UsageError(fmt::format("cannot make '{}': {}", name, std::strerror(errno)));
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace simt_math::verify
