// A correctly rounded square root from one that is within 1 ULP, whatever chip gave it.
#pragma once

#include "../primitives.hpp"

namespace simt_math::lane {

/// The product of two neighbouring floats is their midpoint's square, less too little for any float
/// to lie between. Its side of x therefore decides between them. Domain: `sqrt_unchecked`'s.
template <class V>
SIMT_MATH_INLINE V corrected_root(V x, V estimate) {
  const V below = from_bits(bits(estimate) - 1);
  const V above = from_bits(bits(estimate) + 1);
  const V lowered = select(fnma(below, estimate, x) <= 0.0f, below, estimate);
  return select(fnma(above, estimate, x) > 0.0f, above, lowered);
}

}  // namespace simt_math::lane
