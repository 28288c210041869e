// The list of baselines, and an entry for each.
#pragma once

#include "legacy/cbrtf.hpp"
#include "legacy/cospif.hpp"
#include "legacy/hyperbolic.hpp"
#include "legacy/inverse_trigonometric.hpp"

/// Expands SIMT_MATH_BASELINE(name, arguments) for each.
#define SIMT_MATH_BASELINES     \
  SIMT_MATH_BASELINE(acosf, 1)  \
  SIMT_MATH_BASELINE(acoshf, 1) \
  SIMT_MATH_BASELINE(asinf, 1)  \
  SIMT_MATH_BASELINE(asinhf, 1) \
  SIMT_MATH_BASELINE(atanf, 1)  \
  SIMT_MATH_BASELINE(atan2f, 2) \
  SIMT_MATH_BASELINE(cbrtf, 1)  \
  SIMT_MATH_BASELINE(coshf, 1)  \
  SIMT_MATH_BASELINE(cospif, 1)

namespace simt_math {
#define SIMT_MATH_BASELINE(name, arity) SIMT_MATH_ENTRY(legacy, name, legacy::name)
SIMT_MATH_BASELINES
#undef SIMT_MATH_BASELINE
}  // namespace simt_math
