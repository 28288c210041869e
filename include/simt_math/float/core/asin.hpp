// What asin and acos share. With a = |x|, both rest on u + u·z·P(z):
//
//   a ≤ 1/2:  u = a,          z = a²,    and it is asin a;
//   a > 1/2:  u = √(2 − 2a),  z = u²/4,  and it is acos a.
//
// 2 − 2a is exact. Beyond 1 it is negative, so the root gives the NaN, and nothing is overridden.
#pragma once

#include "constants.hpp"
#include "float_float.hpp"

namespace simt_math::body {

// P: (asin a − a)/a³, in a².
// recipe: fit(asin(x), x, [|3, 5, 7, 9, 11|], [2^-20; 0.5])
inline constexpr float asin_series[] = {0x1.5555c8p-3f, 0x1.330206p-4f, 0x1.747b72p-5f,
                                        0x1.8c415ap-6f, 0x1.5959aap-5f};

// The same, one term shorter.
// recipe: fit(asin(x), x, [|3, 5, 7, 9|], [2^-20; 0.5])
inline constexpr float short_asin_series[] = {0x1.554fa2p-3f, 0x1.34dc56p-4f, 0x1.47f5c4p-5f,
                                              0x1.993a88p-5f};

template <class V>
struct AsinReduction {
  MaskOf<V> outer;  ///< a > 1/2
  V z;
  V square;  ///< 2 − 2a
};

/// Added to the argument wherever it is a factor, so that no product underflows. Far too small for
/// the series to notice, and an argument that it swallows gets z = 0.
inline constexpr float asin_nudge = 0x1p-34f;

/// `nudged` is the argument, of either sign, moved by `asin_nudge`.
template <class V>
SIMT_MATH_INLINE AsinReduction<V> reduce_asin(V a, V nudged) {
  const auto outer = a > 0.5f;
  const V square = fnma(a, 2.0f, 2.0f);
  const V inner_z = fms(nudged, nudged, asin_nudge * asin_nudge);
  return {outer, select(outer, square * 0.25f, inner_z), square};
}

}  // namespace simt_math::body
