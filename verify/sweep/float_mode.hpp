// The processor's rounding and flushing mode. The verifier works in the standard one, and a subject
// runs in its own.
#pragma once

#include <cfenv>
#include <cstring>
#include <string>

namespace simt_math::verify {

class FloatMode {
 public:
  /// Rounding to nearest, with subnormals.
  static FloatMode standard();
  /// This thread's.
  static FloatMode current() {
    FloatMode mode;
    fegetmode(&mode.mode_);
#if defined(__x86_64__)
    mode.mode_.__mxcsr &= ~0x3fU;  // the exception flags are no part of it
#endif
    return mode;
  }
  /// Subnormals are read and written as zero, as after linking with -ffast-math.
  static FloatMode flushing();

  void set() const { set_from(current()); }
  /// Setting a mode stalls the processor, and comparing two does not.
  void set_from(const FloatMode& now) const {
    if (!same_as(now)) {
      fesetmode(&mode_);
    }
  }
  /// How it departs from the standard mode; empty if it does not.
  [[nodiscard]] std::string description() const;

 private:
  [[nodiscard]] bool same_as(const FloatMode& other) const {
#if defined(__x86_64__)
    return mode_.__control_word == other.mode_.__control_word &&
           mode_.__mxcsr == other.mode_.__mxcsr;
#else
    return std::memcmp(&mode_, &other.mode_, sizeof mode_) == 0;
#endif
  }

  femode_t mode_ = {};
};

/// Puts this thread in a mode, and afterwards back in the one that it had.
class InMode {
 public:
  explicit InMode(const FloatMode& mode) { mode.set_from(before_); }
  ~InMode() { before_.set(); }
  InMode(const InMode&) = delete;
  InMode& operator=(const InMode&) = delete;

 private:
  FloatMode before_ = FloatMode::current();
};

}  // namespace simt_math::verify
