// A region of divergent control flow: lanes enter it together, leave it at different times, and
// reconverge at its end. Every construct of control.hpp is one region.
#pragma once

#include "primitives.hpp"

namespace simt_math::lane {

/// Where a branch is written. As a default argument, it is the caller's line.
struct SourceLocation {
  const char* file;
  int line;

  SIMT_MATH_INLINE explicit SourceLocation(const char* file_name = __builtin_FILE(),
                                           int line_number = __builtin_LINE())
      : file(file_name), line(line_number) {}
};

/// Keeps the threads of a warp converged. A host has no warp, and an AMD wavefront has one program
/// counter, so only CUDA specialises this.
template <class B>
struct ConvergenceBarrier {
  /// Returns `is_taken`. The threads for which that is true are converged.
  SIMT_MATH_INLINE static bool diverge(bool is_taken) { return is_taken; }
  /// Waits for the threads that constructed the barrier together.
  SIMT_MATH_INLINE void reconverge() const {}
};

#if SIMT_MATH_CUDA
struct Cuda;

// A vote is among `__activemask()`, and CUDA does not guarantee that threads reconverge after a branch.
template <>
struct ConvergenceBarrier<Cuda> {
  SIMT_MATH_INLINE ConvergenceBarrier() : entered_(__activemask()) {}

  SIMT_MATH_INLINE static bool diverge(bool is_taken) {
    const unsigned taken = __ballot_sync(__activemask(), is_taken);
    if (is_taken) {
      __syncwarp(taken);
    }
    return is_taken;
  }
  SIMT_MATH_INLINE void reconverge() const { __syncwarp(entered_); }

 private:
  unsigned entered_;
};
#endif

/// A region on a backend with one lane. The emulator specialises this (lockstep/region.hpp).
template <class B>
class Region {
  static_assert(B::lanes == 1,
                "branch, when, loop, Loop and Returns need one lane, a device or the emulator: a "
                "host vector, as in transform, cannot mask an assignment. Use select(mask, a, b).");

 public:
  // Written out, to be inlined. nvcc warns of a defaulted function with our attributes.
  SIMT_MATH_INLINE Region() {}  // NOLINT(modernize-use-equals-default)
  // Only here, so that every thread waits on nested regions' barriers in the same order. A thread
  // that waited as it left an outer region would deadlock with those at an inner one's barrier.
  SIMT_MATH_INLINE ~Region() { barrier_.reconverge(); }
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;

  /// Active lanes where `condition` is false leave. Returns whether any lane remains.
  SIMT_MATH_INLINE bool keep_lanes(const Mask<B>& condition, SourceLocation /*location*/) {
    is_running_ = is_running_ && barrier_.diverge(lane_bits(condition) != 0);
    return is_running_;
  }

  /// Active lanes where `condition` is true set `result` to `value()` and leave. Returns whether any
  /// lane remains.
  template <class Result, class Value>
  SIMT_MATH_INLINE bool return_lanes(const Mask<B>& condition, Result& result, Value& value,
                                     SourceLocation /*location*/) {
    if (is_running_ && barrier_.diverge(lane_bits(condition) != 0)) {
      return_remaining_lanes(result, Result(value()));
    }
    return is_running_;
  }

  /// The lanes that remain set `result` to `value` and leave.
  template <class Result>
  SIMT_MATH_INLINE void return_remaining_lanes(Result& result, const Result& value) {
    assign(result, value);
    is_running_ = false;
  }

  /// Sets `variable` in the active lanes that have not left.
  template <class T>
  SIMT_MATH_INLINE void assign(T& variable, const T& value) const {
    if (is_running_) {
      variable = value;
    }
  }

 private:
  ConvergenceBarrier<B> barrier_;
  bool is_running_ = true;
};

}  // namespace simt_math::lane
