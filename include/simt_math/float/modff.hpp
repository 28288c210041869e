// x's fraction and its whole part, both with x's sign.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE Pair<V, V> modff(V x) {
  const V whole = trunc(x);
  return {copysign(select(x == whole, 0.0f, x - whole), x), whole};
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(modff, ONE_BODY, FLOAT_WITH_FLOAT)
