// ln x, from a table of 32 logarithms and a quartic (core/log.hpp).
#pragma once

#include "core/fast_log.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V logf(V x) {
  return override_as_logarithm(log_by_table(split(x)), x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V logf(V x) {
  return fast_log<Natural>(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(logf, TWO_BODIES, FLOATS_1)
