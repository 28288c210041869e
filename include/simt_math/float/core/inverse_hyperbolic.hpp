// What asinh and acosh share. Each is ln(a + s), where s = √(a² ± 1).
//
// Near zero the result is about a + s − 1, so the sum is kept as high + low, and
// ln(high + low) = ln high + low/high. That needs no division: (a + s)·|s − a| = 1.
#pragma once

#include "fast_log.hpp"

namespace simt_math::body {

/// From here on the result is ln 2a, to within 1/16 ULP. Clamping to it keeps a² finite.
inline constexpr float inverse_hyperbolic_limit = 0x1p11f;

template <class V>
struct Root {
  V value;
  V residual;  ///< the operand less value²
};

/// √(p² + q). Where p² is small beside q, the residual's rounding errors are as small.
template <bool Precise, class V>
SIMT_MATH_INLINE Root<V> root_of_square_plus(V p, V q) {
  const V square = fma(p, p, q);
  V root;
  if constexpr (Precise) {
    root = sqrt_unchecked(square);
  } else {
    root = fast_sqrt(square);
  }
  return {root, fma(p, p, fnma(root, root, q))};
}

/// ln(a + s), given the clamped a and s = root.value in order of size.
template <bool Precise, class V>
SIMT_MATH_INLINE V log_of_sum(V a, V larger, V smaller, Root<V> root) {
  const auto sum = ordered_sum(larger, smaller);
  const V low = fma(root.residual, rough_half_reciprocal(root.value), sum.low);
  const auto beyond = a > inverse_hyperbolic_limit;
  const V argument = select(beyond, a, sum.high);
  if constexpr (Precise) {
    const Split<V> parts{mantissa(argument), exponent(argument) + select(beyond, 1.0f, 0.0f)};
    return log_by_table(parts, low * (larger - smaller));
  } else {
    return fast_log_of_ordinary<Natural, true>(argument,
                                               select(beyond, ln2, low * (larger - smaller)));
  }
}

}  // namespace simt_math::body
