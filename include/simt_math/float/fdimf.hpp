// x − y where that is positive, and otherwise +0.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V fdimf(V x, V y) {
  // The operands are selected, because a discarded x − y could overflow.
  const auto is_zero = x <= y;
  return select(is_zero, 0.0f, x) - select(is_zero, 0.0f, y);
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(fdimf, ONE_BODY, FLOATS_2)
