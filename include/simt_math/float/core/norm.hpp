// Euclidean norms. Every element is scaled by the power of two that brings the largest near 1, so no
// square overflows, and one that underflows is too small to matter. The precise tier sums the squares
// in two parts.
#pragma once

#include "float_float.hpp"

namespace simt_math::body {

template <class V>
struct Scales {
  V up;
  V down;
};

/// A power of two that brings a normal float with these bits within [1/2, 8), and its reciprocal.
/// Ignoring the exponent's last two bits keeps both normal, with no clamp.
template <class B>
SIMT_MATH_INLINE Scales<Float<B>> scales_for(Int<B> largest) {
  constexpr unsigned one_binade = 1U << fraction_width;
  const auto band = largest & (exponent_field - 3 * one_binade);
  return {from_bits((2 * bits_of_one - one_binade) - band), from_bits(band | one_binade)};
}

/// The fast tier's 1/√sum. A device's approximation alone would not give 1 for 1.
template <class V>
SIMT_MATH_INLINE V reciprocal_norm(V sum) {
  const V y = fast_rsqrt(sum);
  if constexpr (V::Backend::special_function_unit) {
    // Where the sum is zero, `min_ordered` turns a NaN into a factor that leaves the infinity.
    return fma(y * 0.5f, min_ordered(fnma(sum * y, y, 1.0f), 1.0f), y);
  } else {
    return y;
  }
}

/// The norm of the elements, or its reciprocal. An infinite element wins over a NaN.
template <bool Precise, bool Reciprocal, class Array>
SIMT_MATH_INLINE auto norm_of(const Array& elements) {
  using V = typename Array::Lanes;
  using N = Number<Precise, V>;

  V largest = 0.0f;
  SIMT_MATH_UNROLL
  for (int i = 0; i < elements.count; ++i) {
    largest = max_ordered(abs(elements[i]), largest);
  }
  const auto [up, down] = scales_for(bits(largest));

  // Each addition errs by about 2^-47, so a long array is summed in blocks.
  constexpr int block_size = 1 << 16;
  const N zero = as_number<N>(V(0.0f), V(0.0f));
  N finished_blocks = zero;
  N sum = zero;
  SIMT_MATH_UNROLL
  for (int i = 0; i < elements.count; ++i) {
    if (i != 0 && i % block_size == 0) {
      finished_blocks = finished_blocks + sum;
      sum = zero;
    }
    const V scaled = elements[i] * up;
    if constexpr (Precise) {
      sum = i == 0 ? exact_product(scaled, scaled) : sum + exact_product(scaled, scaled);
    } else {
      sum = fma(scaled, scaled, sum);
    }
  }

  if (elements.count > block_size) {
    sum = finished_blocks + sum;
  }

  V y;
  if constexpr (Precise) {
    y = Reciprocal ? select(sum.high == 0.0f, plus_infinity<V>(), rounded_reciprocal_root(sum))
                   : rounded(square_root(sum));
  } else {
    y = Reciprocal ? reciprocal_norm(sum) : sqrt_unchecked(sum);
  }
  if constexpr (Reciprocal) {
    return select(largest == plus_infinity<V>(), 0.0f, y * up);
  } else {
    return select(largest == plus_infinity<V>(), largest, y * down);
  }
}

/// The same, of separate arguments.
template <bool Precise, bool Reciprocal, class V, class... Rest>
SIMT_MATH_INLINE V norm_of_each(V first, Rest... rest) {
  const V values[] = {first, rest...};
  return norm_of<Precise, Reciprocal>(
      Elements<typename V::Backend, V>{1 + sizeof...(Rest), values});
}

}  // namespace simt_math::body
