// The emulator's regions of divergent control flow (lane/region.hpp). The open ones form a stack. A
// lane that leaves one also leaves those nested in it, and is inactive until that one closes.
#pragma once

#include <stdexcept>

#include "../lane/region.hpp"
#include "machine.hpp"

namespace simt_math::lockstep {

/// An entry of the stack of open regions.
struct RegionFrame {
  RegionFrame* parent = nullptr;
  /// The lanes that reconverge when the region closes.
  LaneBits entered = 0;
  /// Those of them that have not left. Some may be inactive, waiting for a nested region to close.
  LaneBits running = 0;
  bool is_open = false;
};

inline thread_local RegionFrame* innermost_region = nullptr;

/// `lane::Region` for the emulator's backend B. It closes as soon as its last lane leaves.
template <class B>
class WarpRegion {
 public:
  SIMT_MATH_INLINE WarpRegion() {
    machine.charge<B::lanes>(Unit::control, 2);  // sets a barrier, later waits on it
    open();
  }
  SIMT_MATH_INLINE ~WarpRegion() { close(); }
  WarpRegion(const WarpRegion&) = delete;
  WarpRegion& operator=(const WarpRegion&) = delete;

  SIMT_MATH_INLINE bool keep_lanes(const lane::Mask<B>& condition, lane::SourceLocation location) {
    const Set taken = decide_branch(condition, location);
    return remove_lanes(B::active() & ~taken, taken);
  }

  template <class Result, class Value>
  SIMT_MATH_INLINE bool return_lanes(const lane::Mask<B>& condition, Result& result, Value& value,
                                     lane::SourceLocation location) {
    const Set leaving = decide_branch(condition, location);
    const Set staying = B::active() & ~leaving;
    if (leaving != 0) {
      machine.activate_lanes(leaving);
      set_result(result, Result(value()));
    }
    return remove_lanes(leaving, staying);
  }

  template <class Result>
  SIMT_MATH_INLINE void return_remaining_lanes(Result& result, const Result& value) {
    begin_use();
    if ((frame_.running & ~LaneBits{B::active()}) != 0) {
      throw std::logic_error(
          "Returns::finally is inside a loop or branch that other lanes have not entered or have "
          "left, so they have no result; use Returns::when there");
    }
    set_result(result, value);
    close();
  }

  template <class T>
  SIMT_MATH_INLINE void assign(T& variable, const T& value) const {
    if (frame_.is_open || !is_used_) {
      variable = value;
    }
  }

 private:
  using Set = lane::LaneSet<B::lanes>;

  SIMT_MATH_INLINE void open() {
    frame_ = {innermost_region, B::active(), B::active(), true};
    innermost_region = &frame_;
  }

  /// Closes the regions nested in this one too.
  SIMT_MATH_INLINE void close() {
    if (!frame_.is_open) {
      return;
    }
    for (RegionFrame* frame = innermost_region; frame != frame_.parent; frame = frame->parent) {
      frame->is_open = false;
      frame->running = 0;
    }
    innermost_region = frame_.parent;
    machine.activate_lanes(static_cast<Set>(frame_.entered));
  }

  /// Of two loops that are declared together and run in turn, the first closes the second unused.
  SIMT_MATH_INLINE void begin_use() {
    if (!frame_.is_open && !is_used_) {
      open();
    }
    is_used_ = true;
  }

  /// Returns the active lanes that take the branch.
  SIMT_MATH_INLINE Set decide_branch(const lane::Mask<B>& condition,
                                     lane::SourceLocation location) {
    begin_use();
    const Set active = B::active();
    if (!frame_.is_open || active == 0) {
      return 0;
    }
    machine.charge<B::lanes>(Unit::control, 1);
    const Set taken = lane_bits(condition);
    machine.counts.divergent_branches += taken != 0 && taken != active ? 1 : 0;
    emit_event({location.file, location.line, active, taken});
    return taken;
  }

  /// Takes `leaving` out of the region, and activates `staying`. Returns whether any lane remains.
  SIMT_MATH_INLINE bool remove_lanes(LaneBits leaving, Set staying) {
    if (!frame_.is_open) {
      return false;
    }
    for (RegionFrame* frame = innermost_region; frame != &frame_; frame = frame->parent) {
      frame->entered &= ~leaving;
      frame->running &= ~leaving;
    }
    frame_.running &= ~leaving;
    if (frame_.running == 0) {
      close();
      return false;
    }
    machine.activate_lanes(staying);
    return true;
  }

  template <class Result>
  SIMT_MATH_INLINE void set_result(Result& result, const Result& value) const {
    // If all lanes return together, no lane of `result` is kept, and a constant stays a constant.
    const ScopedActiveLanes written(B::active() == frame_.entered ? all_lanes : machine.active);
    assign(result, value);
  }

  RegionFrame frame_;
  bool is_used_ = false;
};

}  // namespace simt_math::lockstep
