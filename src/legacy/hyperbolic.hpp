// The baselines for coshf, acoshf and asinhf.
#pragma once

#include "legacy/toolkit.hpp"

namespace simt_math::body::legacy {

// recipe: taylor_terms(asinh(x), 1, 8)
constexpr float asinh_taylor[] = {0x1p+0f,        -0x1.555556p-3f, 0x1.333334p-4f, -0x1.6db6dcp-5f,
                                  0x1.f1c71cp-6f, -0x1.6e8ba2p-6f, 0x1.1c4ec4p-6f, -0x1.c9999ap-7f};

template <class V>
static SIMT_MATH_INLINE V coshf(V x) {
  return if_else(
      !(abs(x) < plus_infinity<V>()), [&] { return abs(x); },
      [&] {
        const V t = exponential(abs(x) - ln2);
        return t + divide(0.25f, t);
      });
}

template <class V>
static SIMT_MATH_INLINE V acoshf(V x) {
  Returns<V> returns;
  if (returns.when(x < 1.0f, [] { return not_a_number<V>(); }) ||
      returns.when(is_infinite(x), [&] { return x; })) {
    return returns.result();
  }
  return returns.finally(logarithm(x + square_root(x * x - 1.0f)));
}

template <class V>
static SIMT_MATH_INLINE V asinhf(V x) {
  const V a = abs(x);
  Returns<V> returns;
  if (returns.when(is_infinite(x), [&] { return x; }) ||
      returns.when(a < 1e-8f, [&] { return x; }) ||
      returns.when(a <= 0.1f, [&] { return odd_series<asinh_taylor, 8>(x); })) {
    return returns.result();
  }
  const V y = logarithm(a + square_root(x * x + 1.0f));
  return returns.finally(if_else(x < 0.0f, [&] { return -y; }, [&] { return y; }));
}

}  // namespace simt_math::body::legacy
