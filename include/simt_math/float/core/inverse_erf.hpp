// The inverse of erf, as p·Q(ln u) with u = 1 − p². Q is smooth from p = 0, where it is √π/2, to the last
// tail, where it grows as √(−ln u), so one table of pieces holds it all.
#pragma once

#include "fast_log.hpp"
#include "short_pieces.hpp"

namespace simt_math::body {

/// p·Q(ln u), with all its special cases. `Table` has Q; `p_low` is nothing or one term.
template <bool Precise, const auto& Table, class V, class... Low>
SIMT_MATH_INLINE V inverse_erf(V p, V u, float offset, Low... p_low) {
  if constexpr (Precise) {
    const auto logarithm = reduce_log(split(u));
    const ShortPiece<Table, V> piece(logarithm.high + logarithm.r, offset);
    const V t = (logarithm.high - piece.centre()) + (logarithm.r + log_tail(logarithm));
    V low = p * t * piece.secant(t);
    ((low = fma(p_low, piece.value(), low)), ...);
    return copysign(override_as_logarithm(fma(p, piece.value(), low), u), p);
  } else if constexpr (V::Backend::special_function_unit) {
    const V logarithm = fast_log2(u);
    const ShortPiece<Table, V> piece(logarithm, offset * log2_e);
    const V q = piece.at(fms(logarithm, ln2, piece.centre()));
    // At the ends and beyond them, the logarithm is the result but for its sign.
    return select(logarithm > -plus_infinity<V>(), q, -logarithm) * p;
  } else {
    const V logarithm = fast_log_of_ordinary<Natural>(u);
    const ShortPiece<Table, V> piece(logarithm, offset);
    return abs(override_as_fast_logarithm(piece.at(logarithm - piece.centre()), u)) * p;
  }
}

/// The inverse of erfc, times the factor that is in `Table`.
template <bool Precise, const auto& Table, class V>
SIMT_MATH_INLINE V inverse_erfc(V x) {
  const V p = 1.0f - x;
  return inverse_erf<Precise, Table>(p, fma(x, p, x), -1, (1.0f - p) - x);
}

}  // namespace simt_math::body
