// log10(1 + x) = ln(1 + x)·log10 e (core/log1p.hpp).
#pragma once

#include "core/log1p.hpp"
#include "log10f.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V log10p1f(V x) {
  return scaled_log1p<log10_e_parts>(x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V log10p1f(V x) {
  return fast_log1p<Decimal>(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(log10p1f, TWO_BODIES, FLOATS_1)
