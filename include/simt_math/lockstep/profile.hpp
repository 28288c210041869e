// Where a kernel's issue slots go, and which of its branches diverge.
//
//     Profile profile;
//     my_kernel(Warp::load(x)).store(y);
//     std::cout << profile.summary() << profile.trace();
#pragma once

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "machine.hpp"

namespace simt_math::lockstep {

/// Records what this thread's machine issues for as long as it exists. Profiles may nest or overlap.
/// The outermost one resets `machine.counts`.
class Profile {
 public:
  struct Branch {
    std::uint64_t reached = 0;
    std::uint64_t diverged = 0;
  };
  /// By file and line.
  using Branches = std::map<std::pair<std::string, int>, Branch>;

  /// Slots that were issued to one set of lanes, and the divergent branch that ended them, if any.
  struct Step {
    LaneBits active = 0;
    std::uint64_t slots = 0;
    int warp_size = 32;
    std::string branch = {};
  };

  /// The trace keeps the first so many steps.
  explicit Profile(std::size_t most_steps = 1000) : most_steps_(most_steps) {
    if (get_live_profiles().empty()) {
      machine.counts = {};
    }
    mark_counts();
    baseline_ = step_start_ = machine.counts;
    get_live_profiles().push_back(this);
    event_handler = [](const Event& event) {
      for (Profile* profile : get_live_profiles()) {
        profile->observe(event);
      }
    };
  }
  ~Profile() {
    std::vector<Profile*>& profiles = get_live_profiles();
    profiles.erase(std::remove(profiles.begin(), profiles.end(), this), profiles.end());
    if (profiles.empty()) {
      event_handler = nullptr;
    }
  }
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  /// What was issued since the profile was constructed, or since `machine.counts` was reset.
  [[nodiscard]] Counts counts() const {
    Counts counts = machine.counts;
    if (counts.epoch == baseline_.epoch) {
      for (int unit = 0; unit < unit_count; ++unit) {
        counts.slots_by_unit[unit] -= baseline_.slots_by_unit[unit];
      }
      counts.idle_lane_slots -= baseline_.idle_lane_slots;
      counts.divergent_branches -= baseline_.divergent_branches;
      counts.warp64_slots -= baseline_.warp64_slots;
    }
    return counts;
  }
  [[nodiscard]] const Branches& branches() const { return branches_; }
  [[nodiscard]] const std::vector<Step>& steps() {
    end_step();
    return steps_;
  }

  /// The slots by class, the lane efficiency, and each branch that diverged.
  [[nodiscard]] std::string summary() const {
    std::ostringstream text;
    text << counts().slots() << " issue slots:";
    for (int unit = 0; unit < unit_count; ++unit) {
      text << (unit == 0 ? " " : ", ") << counts().slots_by_unit[unit] << ' ' << unit_names[unit];
    }
    text << "\nlane efficiency " << std::fixed << std::setprecision(1)
         << 100 * counts().lane_efficiency() << "%\n";
    for (const auto& [site, branch] : branches_) {
      if (branch.diverged != 0) {
        text << site.first << ':' << site.second << ": diverged " << branch.diverged << " of "
             << branch.reached << " times\n";
      }
    }
    return text.str();
  }

  /// A line for each step, with a # for each active lane.
  [[nodiscard]] std::string trace() {
    std::ostringstream text;
    for (const Step& step : steps()) {
      for (int lane = 0; lane < step.warp_size; ++lane) {
        text << ((step.active >> lane & 1) != 0 ? '#' : '.');
      }
      text << std::setw(5) << step.slots << (step.branch.empty() ? "" : "  splits at ")
           << step.branch << '\n';
    }
    return text.str();
  }

 private:
  static std::vector<Profile*>& get_live_profiles() {
    static thread_local std::vector<Profile*> profiles;
    return profiles;
  }

  /// Gives `machine.counts` a new epoch if it has been reset.
  static void mark_counts() {
    static thread_local std::uint64_t last_epoch = 0;
    if (machine.counts.epoch == 0) {
      machine.counts.epoch = ++last_epoch;
    }
  }

  void end_step() {
    mark_counts();
    const bool was_reset = step_start_.epoch != machine.counts.epoch;
    const std::uint64_t slots = machine.counts.slots() - (was_reset ? 0 : step_start_.slots());
    step_start_ = machine.counts;
    if (slots == 0 || steps_.size() == most_steps_) {
      return;
    }
    const int warp_size = machine.counts.warp_size;
    if (steps_.empty() || steps_.back().active != active_ || steps_.back().warp_size != warp_size ||
        !steps_.back().branch.empty()) {
      steps_.push_back({active_, 0, warp_size});
    }
    steps_.back().slots += slots;
  }

  void observe(const Event& event) {
    end_step();
    if (event.file == nullptr) {
      active_ = event.active;
      return;
    }
    const std::string file = event.file;
    Branch& branch = branches_[{file, event.line}];
    ++branch.reached;
    if (event.taken != 0 && event.taken != event.active) {
      ++branch.diverged;
      if (!steps_.empty() && steps_.size() < most_steps_) {
        steps_.back().branch = file.substr(file.rfind('/') + 1) + ':' + std::to_string(event.line);
      }
    }
  }

  std::size_t most_steps_;
  Branches branches_;
  std::vector<Step> steps_;
  LaneBits active_ = machine.active;
  Counts baseline_;
  Counts step_start_;
};

}  // namespace simt_math::lockstep
