#include "verify/sweep/float_mode.hpp"

#include "verify/floats.hpp"

namespace simt_math::verify {

FloatMode FloatMode::standard() {
  static const FloatMode mode = [] {
    const InMode restore(current());
    fesetmode(FE_DFL_MODE);
    return current();
  }();
  return mode;
}

FloatMode FloatMode::flushing() {
  FloatMode mode = standard();
#if defined(__x86_64__)
  mode.mode_.__mxcsr |= 0x8040;  // flush to zero, and denormals are zero
#elif defined(__aarch64__)
  mode.mode_ |= 1U << 24;
#else
  throw UsageError("flushing subnormals is supported on x86-64 and AArch64 only");
#endif
  return mode;
}

std::string FloatMode::description() const {
  // Tried and not read, because fegetround sees only one of x86's two control registers.
  volatile float subnormal = 0x1p-140f;
  volatile float above = 0x1.8p-24f;
  volatile float below = -0x1.8p-24f;
  {
    const InMode in(*this);
    std::fenv_t environment;
    std::feholdexcept(&environment);  // the mode may trap on underflow or inexact results
    subnormal = subnormal * 2;
    above = above + 1;
    below = below - 1;
  }
  const bool flushes = bits_of(subnormal) == 0;
  const bool to_nearest = above > 1 && below < -1;
  return std::string(flushes ? "flushes subnormals" : "") + (flushes && !to_nearest ? ", " : "") +
         (to_nearest ? "" : "does not round to nearest");
}

}  // namespace simt_math::verify
