// The float next to x in the direction of y. Consecutive floats of one sign have consecutive bits.
#pragma once

#include "../lane/entry.hpp"

namespace simt_math::body {

template <class V>
SIMT_MATH_INLINE V nextafterf(V x, V y) {
  const auto outward = (x < y) ^ (x < 0.0f);
  const V stepped = from_bits(bits(x) + select(outward, 1, -1));
  const V moved = select(x == 0.0f, copysign(from_bits(IntOf<V>(1)), y), stepped);
  return select(unordered(x, y), not_a_number<V>(), select(x == y, y, moved));
}

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(nextafterf, ONE_BODY, FLOATS_2)
