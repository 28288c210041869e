// The emulated machine's state: which lanes are active, what has been issued, and which way the
// hardware approximations err. There is one machine a thread.
#pragma once

#include <cstdint>

#include "../lane/config.hpp"

namespace simt_math::lockstep {

/// A bit for each lane of a warp.
using LaneBits = std::uint64_t;
inline constexpr LaneBits all_lanes = ~LaneBits{0};

/// The classes of instruction that a device issues at different rates.
enum class Unit : std::uint8_t {
  arithmetic,  ///< float add, multiply and FMA
  logic,       ///< compare, select, min, max and integer operations
  special,     ///< special functions and conversions
  memory,      ///< and shuffles
  control,
};
inline constexpr int unit_count = 5;
inline constexpr const char* unit_names[unit_count] = {"arithmetic", "logic", "special", "memory",
                                                       "control"};

struct Counts {
  std::uint64_t slots_by_unit[unit_count] = {};
  /// The slots, each weighted by the lanes that were switched off during it.
  std::uint64_t idle_lane_slots = 0;
  /// Branches at which the active lanes did not all go the same way.
  std::uint64_t divergent_branches = 0;
  /// The slots that warps of 64 lanes issued.
  std::uint64_t warp64_slots = 0;
  /// Of the warp that ran last.
  int warp_size = 32;
  /// Zero after a reset. A Profile sets it, and subtracts only counts that have the same epoch.
  std::uint64_t epoch = 0;

  /// Instructions issued. One counts once, however many lanes are active.
  [[nodiscard]] SIMT_MATH_INLINE std::uint64_t slots() const {
    std::uint64_t sum = 0;
    for (const std::uint64_t issued : slots_by_unit) {
      sum += issued;
    }
    return sum;
  }

  /// The mean share of lanes active in a slot.
  [[nodiscard]] SIMT_MATH_INLINE double lane_efficiency() const {
    const auto lane_slots = static_cast<double>(32 * (slots() + warp64_slots));
    return lane_slots == 0 ? 1 : 1 - static_cast<double>(idle_lane_slots) / lane_slots;
  }
};

/// Where in its documented error an approximation lands.
enum class Push : std::int8_t { down = -1, nearest = 0, up = 1 };

struct Approximations {
  Push rcp = Push::nearest;
  Push sqrt = Push::nearest;
  Push exp2 = Push::nearest;
  Push log2 = Push::nearest;
};

/// A branch was decided or, with no file, other lanes became the active ones.
struct Event {
  const char* file = nullptr;
  int line = 0;
  LaneBits active = 0;
  LaneBits taken = 0;
};

/// A Profile sets this. It is outside the machine, so that resetting that detaches no Profile.
inline thread_local void (*event_handler)(const Event& event) = nullptr;

SIMT_MATH_INLINE void emit_event(const Event& event) {
  if (event_handler != nullptr) {
    event_handler(event);
  }
}

struct Machine {
  LaneBits active = all_lanes;
  Counts counts;
  Approximations approximations;

  template <class Lanes>
  SIMT_MATH_INLINE void activate_lanes(Lanes lanes) {
    // A whole warp leaves the machine ready for one of either size.
    active = lanes == ~Lanes{0} ? all_lanes : lanes;
    emit_event({nullptr, 0, active});
  }

  /// Nothing is charged while no lane is active.
  template <int WarpSize>
  SIMT_MATH_INLINE void charge(Unit unit, unsigned slots) {
    // Without a branch, a compiler can add up a whole function's charges.
    const std::uint64_t issued = active == 0 ? 0 : slots;
    counts.slots_by_unit[static_cast<int>(unit)] += issued;
    counts.idle_lane_slots +=
        issued * static_cast<unsigned>(__builtin_popcountll(~active << (64 - WarpSize)));
    if constexpr (WarpSize == 64) {
      counts.warp64_slots += issued;
    }
    counts.warp_size = WarpSize;
  }
};

/// This thread's machine. Assign `Machine{}` to reset it.
inline thread_local Machine machine;

/// Activates `lanes` for as long as it exists.
class ScopedActiveLanes {
 public:
  template <class Lanes>
  SIMT_MATH_INLINE explicit ScopedActiveLanes(Lanes lanes) {
    machine.activate_lanes(lanes);
  }
  SIMT_MATH_INLINE ~ScopedActiveLanes() { machine.activate_lanes(previous_); }
  ScopedActiveLanes(const ScopedActiveLanes&) = delete;
  ScopedActiveLanes& operator=(const ScopedActiveLanes&) = delete;

 private:
  LaneBits previous_ = machine.active;
};

}  // namespace simt_math::lockstep
