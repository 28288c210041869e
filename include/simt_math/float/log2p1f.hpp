// log2(1 + x) = ln(1 + x)·log2 e (core/log1p.hpp).
#pragma once

#include "core/log1p.hpp"
#include "log2f.hpp"

namespace simt_math::body {

namespace precise {

template <class V>
SIMT_MATH_INLINE V log2p1f(V x) {
  return scaled_log1p<log2_e_parts>(x);
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V log2p1f(V x) {
  return fast_log1p<Binary>(x);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(log2p1f, TWO_BODIES, FLOATS_1)
