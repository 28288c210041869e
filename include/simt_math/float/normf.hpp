// The Euclidean norm of an array (core/norm.hpp). Both tiers sum in two parts, or the
// error would grow with the length.
#pragma once

#include "core/norm.hpp"

namespace simt_math::body {

template <class Array>
SIMT_MATH_INLINE auto normf(const Array& elements) {
  return norm_of<true, false>(elements);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(normf, ONE_BODY, FLOAT_ARRAY)
