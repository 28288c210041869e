// The tangent of a whole number of 32nds of a turn, plus a remainder r: (S + C·tan r)/(C − S·tan r).
//
// S and C are near that step's sine and cosine. Only their ratio matters, so they are moved to where
// both are floats, and the table needs no low parts.
#pragma once

#include "float_float.hpp"

namespace simt_math::body {

// (tan r − r)/r³, in r².
// recipe: fit(tan(x), x, [|3, 5|], [2^-20; 0.105])
inline constexpr float near_tan_series[] = {0x1.555496p-2f, 0x1.12c5ecp-3f};

template <class V>
struct Tangent {
  V value;
  /// They have the signs of the angle's sine and cosine, and their zeros.
  V numerator;
  V denominator;
};

/// `Table` has S and C for each step. At a pole the value is outside `rcp_unchecked`'s domain.
template <const auto& Table, class V>
SIMT_MATH_INLINE Tangent<V> tangent_of_steps(IntOf<V> step, FloatFloat<V> r) {
  const auto [sine, cosine] = lookup<Table>(step);
  const V square = guarded_square(r.high);
  const V tail = fma(square * polynomial<near_tan_series>(square), r.high, r.low);

  const auto above = exact_fma(cosine, r.high, sine);
  const V below = fnma(sine, r.high, cosine);
  const V below_low = fnma(sine, tail, fnma(sine, r.high, cosine - below));
  const V reciprocal = rcp_unchecked(fnma(sine, tail, below));
  const V rough = above.high * reciprocal;
  const V rest =
      fnma(rough, below_low, fma(cosine, tail, above.low) + fnma(rough, below, above.high));
  return {fma(rest, reciprocal, rough), above.high, below};
}

}  // namespace simt_math::body
