// Before each call, a thread copies its inputs to memory that the parent shares. If the child dies
// or stalls, a second child replays those inputs one at a time, until it too dies or stalls.
#include "verify/foreign/supervisor.hpp"

#include <fmt/format.h>
#include <omp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <memory>
#include <thread>

#include "verify/foreign/process.hpp"
#include "verify/report/words.hpp"
#include "verify/sweep/batch.hpp"

namespace simt_math::verify {
namespace {

/// What one thread is doing in foreign code.
struct Slot {
  /// Odd while it is there.
  std::atomic<std::uint64_t> steps;
  std::size_t candidate;
  bool is_loading;
  bool is_array;
  /// Its pointers are the child's.
  SubjectCall call;
  /// As many of the call's inputs as fit.
  Batch batch;

  [[nodiscard]] bool is_inside() const { return steps % 2 == 1; }

  /// The timeout is for one batch, and a longer call gets that many times as long.
  [[nodiscard]] int get_timeout_factor() const {
    return is_loading ? 1 : std::max(1, call.count / Batch::capacity);
  }

  template <class Body>
  void enter(std::size_t index, Body body) {
    candidate = index;
    steps.store(steps.load(std::memory_order_relaxed) + 1, std::memory_order_release);
    body();
    steps.store(steps.load(std::memory_order_relaxed) + 1, std::memory_order_release);
  }
};

/// Zeroed objects that a child shares.
template <class T>
std::shared_ptr<T[]> shared(std::size_t count) {
  void* const memory =
      mmap(nullptr, count * sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::bad_alloc();
  }
  return {static_cast<T*>(memory), [count](T* objects) { munmap(objects, count * sizeof(T)); }};
}

class Child {
 public:
  /// Runs `body` in a new process, and returns when that has ended or has been stopped.
  Child(double timeout, const std::function<int(Child&)>& body) {
    restore_default_sigchld();
    std::fflush(nullptr);
    const pid_t pid = fork();
    if (pid < 0) {
      throw UsageError(fmt::format("cannot start a process: {}", std::strerror(errno)));
    }
    if (pid == 0) {
      run_and_exit(body);
    }
    watch(pid, timeout);
  }

  /// In the child: a subject that keeps its thread's slot up to date.
  std::optional<Subject> load(const std::vector<Candidate>& candidates, std::size_t index) {
    std::optional<Subject> subject;
    const ProcessStateGuard process_state;
    slots_[0].is_loading = true;
    slots_[0].enter(index, [&] { subject = candidates[index].load(); });
    if (subject && candidates[index].is_foreign) {
      // An exception ends the child, as a crash does, and is traced to its input in the same way.
      subject->run = [this, index, run = subject->run, arity = subject->arity,
                      is_array = subject->is_array](const float* const* arguments, float* results,
                                                    std::size_t count) noexcept {
        Slot& slot = slots_[omp_get_thread_num()];
        slot.is_loading = false;
        slot.is_array = is_array;
        slot.call = {{}, results, static_cast<int>(count)};
        slot.batch.count = std::min(slot.call.count, Batch::capacity);
        for (int i = 0; i < arity; ++i) {
          slot.call.arguments[i] = arguments[i];
          std::copy_n(arguments[i], slot.batch.count, slot.batch.arguments[i].data());
        }
        slot.enter(index, [&] { run(arguments, results, count); });
      };
    }
    return subject;
  }

  /// What the body returned, if it did. What it threw is thrown again.
  [[nodiscard]] std::optional<int> status() const {
    if (outcome_[0].error[0] != '\0') {
      throw UsageError(outcome_[0].error.data());
    }
    return outcome_[0].returned ? std::optional(outcome_[0].status) : std::nullopt;
  }

  /// How it ended otherwise, such as "crashed (Segmentation fault)".
  [[nodiscard]] const std::string& ending() const { return ending_; }
  /// The threads that may be to blame.
  [[nodiscard]] const std::vector<const Slot*>& suspects() const { return suspects_; }

 private:
  struct Outcome {
    bool returned;
    int status;
    std::array<char, 8192> error;
  };

  [[noreturn]] void run_and_exit(const std::function<int(Child&)>& body) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    Outcome& outcome = outcome_[0];
    try {
      outcome.status = body(*this);
      outcome.returned = true;
    } catch (const std::exception& error) {
      std::strncpy(outcome.error.data(), error.what(), outcome.error.size() - 1);
    }
    std::fflush(nullptr);
    _exit(0);
  }

  // Time is counted in polls, so that a job that was suspended is not taken to have hung.
  void watch(pid_t pid, double timeout) {
    constexpr std::chrono::duration<double> poll(0.01);
    std::vector<std::pair<std::uint64_t, double>> seen(slot_count_);
    int status = 0;
    while (waitpid(pid, &status, WNOHANG) == 0) {
      std::this_thread::sleep_for(poll);
      for (int i = 0; i < slot_count_; ++i) {
        auto& [steps, waited] = seen[i];
        waited = slots_[i].is_inside() && slots_[i].steps == steps ? waited + poll.count() : 0;
        steps = slots_[i].steps;
        if (waited > timeout * slots_[i].get_timeout_factor()) {
          kill(pid, SIGKILL);
          waitpid(pid, &status, 0);
          ending_ = fmt::format("hung (no return within {} s; see --timeout)", timeout);
          suspects_ = {&slots_[i]};
          return;
        }
      }
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE) {
      std::raise(SIGPIPE);  // the reader of the output has left
    }
    ending_ = WIFSIGNALED(status) ? fmt::format("crashed ({})", strsignal(WTERMSIG(status)))
                                  : fmt::format("called exit({})", WEXITSTATUS(status));
    for (int i = 0; i < slot_count_; ++i) {
      if (slots_[i].is_inside()) {
        suspects_.push_back(&slots_[i]);
      }
    }
  }

  int slot_count_ = omp_get_max_threads();
  std::shared_ptr<Slot[]> slots_ = shared<Slot>(slot_count_);
  std::shared_ptr<Outcome[]> outcome_ = shared<Outcome>(1);
  std::string ending_;
  std::vector<const Slot*> suspects_;
};

std::string diagnose(const std::vector<Candidate>& candidates, double timeout, const Child& child) {
  for (const Slot* slot : child.suspects()) {
    const Candidate& candidate = candidates[slot->candidate];
    if (slot->is_loading) {
      return fmt::format("{} {} while it was being loaded", candidate.name, child.ending());
    }
    const Child replay(timeout, [&](Child& self) {
      // Whatever it prints as it dies has been shown once already.
      close(STDERR_FILENO);
      const Subject subject = self.load(candidates, slot->candidate).value();
      for (int i = 0; i < slot->batch.count; ++i) {
        static_cast<void>(subject(slot->batch.input(i)));
      }
      return 0;
    });
    if (!replay.status() && !replay.suspects().empty()) {
      return fmt::format("{} {} on the input {}", candidate.name, replay.ending(),
                         input_text(replay.suspects()[0]->batch.input(0), candidate.arity));
    }
  }
  if (child.suspects().empty()) {
    return fmt::format("the check {} outside the function, which may have damaged memory",
                       child.ending());
  }
  const Slot& slot = *child.suspects()[0];
  const Candidate& candidate = candidates[slot.candidate];
  if (slot.is_array) {
    return fmt::format(
        "{} {} in a call with {}, but on none of its inputs alone; an array function must take "
        "every length and alignment, access only elements 0 to n - 1, and be thread-safe (try "
        "OMP_NUM_THREADS=1)",
        candidate.name, child.ending(), slot.call.describe(candidate.arity));
  }
  return fmt::format(
      "{} {} among {} inputs from {} on, but on none of them alone; is --signature right, and is "
      "the function safe in several threads (try OMP_NUM_THREADS=1)?",
      candidate.name, child.ending(), slot.batch.count,
      input_text(slot.batch.input(0), candidate.arity));
}

}  // namespace

int supervise(const std::vector<Candidate>& candidates, double timeout,
              const std::function<int(const Subjects&)>& work) {
  Subjects subjects(candidates.size());
  if (std::none_of(candidates.begin(), candidates.end(),
                   [](const Candidate& candidate) { return candidate.is_foreign; })) {
    std::transform(candidates.begin(), candidates.end(), subjects.begin(),
                   [](const Candidate& candidate) { return candidate.load(); });
    return work(subjects);
  }
  const Child child(timeout, [&](Child& self) {
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      subjects[i] = self.load(candidates, i);
    }
    return work(subjects);
  });
  if (const std::optional<int> status = child.status()) {
    return *status;
  }
  throw UsageError(diagnose(candidates, timeout, child));
}

}  // namespace simt_math::verify
