// What the baselines are built from. Unlike the library, they obey the compiler's fast-math flag:
// it replaces division, square root, exp and log with the bare hardware approximations.
//
// All of src/legacy has internal linkage, because it is compiled both with and without that flag
// and its lambdas are not forced inline.
#pragma once

#include <simt_math/float/expf.hpp>
#include <simt_math/float/logf.hpp>

#include "legacy/control.hpp"

namespace simt_math::body::legacy {

#if defined(__FAST_MATH__)
constexpr bool fast_math = true;
#else
constexpr bool fast_math = false;
#endif

constexpr float pi = 2 * half_pi;

template <class A, class B>
static SIMT_MATH_INLINE auto divide(A a, B b) {
  using V = Float<typename FirstBackend<A, B>::Type>;
  if constexpr (fast_math) {
    return a * rcp_estimate(V(b));
  } else {
    return ieee_div(a, b);
  }
}

template <class V>
static SIMT_MATH_INLINE V square_root(V x) {
  if constexpr (fast_math) {
    return sqrt_estimate(x);
  } else {
    return ieee_sqrt(x);
  }
}

// A host has no instruction for these two, so there the fast tier stands in.
template <class V>
static SIMT_MATH_INLINE V exponential(V x) {
  if constexpr (!fast_math) {
    return precise::expf(x);
  } else if constexpr (V::Backend::special_function_unit) {
    return fast_exp2(x * log2_e);
  } else {
    return fast::expf(x);
  }
}

template <class V>
static SIMT_MATH_INLINE V logarithm(V x) {
  if constexpr (!fast_math) {
    return precise::logf(x);
  } else if constexpr (V::Backend::special_function_unit) {
    return fast_log2(x) * ln2;
  } else {
    return fast::logf(x);
  }
}

/// The first `Terms` of a series, by Horner's rule with separate products and sums.
template <const auto& Series, int Terms, int First = 0, class V>
static SIMT_MATH_INLINE V horner(V x) {
  constexpr float coefficient = element<Series, First>;
  if constexpr (First + 1 == Terms) {
    return coefficient;
  } else {
    return horner<Series, Terms, First + 1>(x) * x + coefficient;
  }
}

template <const auto& Series, int Terms, class V>
static SIMT_MATH_INLINE V odd_series(V x) {
  return horner<Series, Terms>(x * x) * x;
}

template <class V>
static SIMT_MATH_INLINE MaskOf<V> is_nan(V x) {
  return unordered(x, x);
}

template <class V>
static SIMT_MATH_INLINE MaskOf<V> is_infinite(V x) {
  return abs(x) == plus_infinity<V>();
}

}  // namespace simt_math::body::legacy
