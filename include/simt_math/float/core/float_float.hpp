// Numbers held as the sum of two floats, good to about 2^-44. Formulas that both tiers share are
// written over `Number`, which is a plain float in the fast tier.
#pragma once

#include "arithmetic.hpp"

namespace simt_math::body {

/// high + low. Products and quotients need it normalised: low at most a few ULP of high.
template <class V>
struct FloatFloat {
  V high;
  V low;
};

template <bool Precise, class V>
struct NumberOf {
  using Type = V;
};
template <class V>
struct NumberOf<true, V> {
  using Type = FloatFloat<V>;
};
template <bool Precise, class V>
using Number = typename NumberOf<Precise, V>::Type;

/// high + low as an N. A plain float drops the low part.
template <class N, class V>
SIMT_MATH_INLINE N as_number(V high, V low) {
  if constexpr (is_same<N, V>) {
    return high;
  } else {
    return {high, low};
  }
}

/// A constant whose recipe is `two_parts`.
template <const auto& Parts, class V>
SIMT_MATH_INLINE FloatFloat<V> constant() {
  return {element<Parts, 0>, element<Parts, 1>};
}

/// a + b, exactly. Domain: a is a multiple of b's ULP, as it is when it is zero or the larger.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> ordered_sum(V a, V b) {
  const V high = a + b;
  return {high, b - (high - a)};
}

template <class V>
SIMT_MATH_INLINE FloatFloat<V> exact_sum(V a, V b) {
  const V high = a + b;
  const V b_taken = high - a;
  return {high, (a - (high - b_taken)) + (b - b_taken)};
}

template <class V>
SIMT_MATH_INLINE FloatFloat<V> exact_product(V a, V b) {
  const V high = a * b;
  return {high, fms(a, b, high)};
}

/// a·b + c. Domain: c is zero or about as large as a·b, or larger.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> exact_fma(V a, V b, V c) {
  const V high = fma(a, b, c);
  return {high, fma(a, b, c - high)};
}

template <class V>
SIMT_MATH_INLINE FloatFloat<V> normalised(FloatFloat<V> a) {
  return ordered_sum(a.high, a.low);
}

template <class V>
SIMT_MATH_INLINE V rounded(FloatFloat<V> a) {
  return a.high + a.low;
}
template <class B>
SIMT_MATH_INLINE Float<B> rounded(Float<B> a) {
  return a;
}

template <class V>
SIMT_MATH_INLINE FloatFloat<V> choose(MaskOf<V> mask, FloatFloat<V> a, FloatFloat<V> b) {
  return {select(mask, a.high, b.high), select(mask, a.low, b.low)};
}
template <class B>
SIMT_MATH_INLINE Float<B> choose(Mask<B> mask, Float<B> a, Float<B> b) {
  return select(mask, a, b);
}

/// a·factor, for a factor that is a power of two or its negative.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> times_exactly(FloatFloat<V> a, V factor) {
  return {a.high * factor, a.low * factor};
}
template <class B>
SIMT_MATH_INLINE Float<B> times_exactly(Float<B> a, Float<B> factor) {
  return a * factor;
}

template <class V>
SIMT_MATH_INLINE FloatFloat<V> operator-(FloatFloat<V> a) {
  return {-a.high, -a.low};
}

template <class V>
SIMT_MATH_INLINE FloatFloat<V> operator+(FloatFloat<V> a, FloatFloat<V> b) {
  const auto sum = exact_sum(a.high, b.high);
  return ordered_sum(sum.high, sum.low + (a.low + b.low));
}
template <class V>
SIMT_MATH_INLINE FloatFloat<V> operator+(FloatFloat<V> a, V b) {
  const auto sum = exact_sum(a.high, b);
  return ordered_sum(sum.high, sum.low + a.low);
}

template <class V>
SIMT_MATH_INLINE FloatFloat<V> operator*(FloatFloat<V> a, V b) {
  const auto product = exact_product(a.high, b);
  return {product.high, fma(a.low, b, product.low)};
}
template <class V>
SIMT_MATH_INLINE FloatFloat<V> operator*(FloatFloat<V> a, FloatFloat<V> b) {
  const auto product = a * b.high;
  return {product.high, fma(a.high, b.low, product.low)};
}

/// a·b, rounded to a float. Only b need be normalised.
template <class V>
SIMT_MATH_INLINE V rounded_product(FloatFloat<V> a, FloatFloat<V> b) {
  return fma(a.high, b.high, fma(a.low, b.high, a.high * b.low));
}
template <class B>
SIMT_MATH_INLINE Float<B> rounded_product(Float<B> a, Float<B> b) {
  return a * b;
}

/// a/b. Only b need be normalised. Domain: `rcp_unchecked`'s for b.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> quotient(FloatFloat<V> a, FloatFloat<V> b) {
  const V reciprocal = rcp_unchecked(b.high);
  const V high = a.high * reciprocal;
  return {high, (fnma(high, b.high, a.high) + fnma(high, b.low, a.low)) * reciprocal};
}
template <class B>
SIMT_MATH_INLINE Float<B> quotient(Float<B> a, Float<B> b) {
  return a * rcp_unchecked(b);
}

/// √a, to about 2^-27. Domain: `sqrt_unchecked`'s.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> square_root(FloatFloat<V> a) {
  const V high = sqrt_unchecked(a.high);
  return {high, (fnma(high, high, a.high) + a.low) * rough_half_reciprocal(high)};
}

/// 1/√a, rounded to a float. Domain: a within [2^-100, 2^128).
template <class V>
SIMT_MATH_INLINE V rounded_reciprocal_root(FloatFloat<V> a) {
  const V estimate = rcp_unchecked(sqrt_unchecked(a.high));
  const auto root = a * estimate;
  const V shortfall = fnma(root.low, estimate, fnma(root.high, estimate, 1.0f));
  return fma(estimate * 0.5f, shortfall, estimate);
}

/// value·2^floor(k): a number that may lie beyond the floats.
template <class N, class V>
struct Scaled {
  N value;
  V k;
};

template <class N, class V>
SIMT_MATH_INLINE V rounded(Scaled<N, V> a) {
  return scale(rounded(a.value), a.k);
}

/// 2^floor(k), but at least 2^-60, for a number that will be added to one of ordinary size.
template <class V>
SIMT_MATH_INLINE V bounded_scale(V k) {
  return scale(V(1.0f), max_ordered(k, -60.0f));
}

}  // namespace simt_math::body
