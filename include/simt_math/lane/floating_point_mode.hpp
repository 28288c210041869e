// Rejects, at compile time, a floating-point mode in which the precise tier has other results.
#pragma once

#include "config.hpp"

namespace simt_math::lane {

#if SIMT_MATH_HIP
/// Never defined. A call that survives constant folding is a compile error.
SIMT_MATH_EXECUTION_TARGET __attribute__((error(
    "simt_math's precise tier requires subnormals: compile without -fgpu-flush-denormals-to-zero, "
    "or call simt_math::fast"))) void
report_flushed_subnormals();
#endif

/// AMD's subnormal mode belongs to the kernel, and no macro reports it. The inliner folds the
/// canonical form of a subnormal by that mode, at -O0 too.
SIMT_MATH_EXECUTION_TARGET inline __attribute__((always_inline)) void require_subnormals() {
#if SIMT_MATH_HIP
  if (__builtin_canonicalizef(0x1p-149f) == 0) {
    report_flushed_subnormals();
  }
#endif
}

}  // namespace simt_math::lane
