// The baselines for atanf, atan2f, asinf and acosf.
#pragma once

#include "legacy/toolkit.hpp"

namespace simt_math::body::legacy {

// recipe: taylor_terms(atan(x), 1, 7)
constexpr float atan_taylor[] = {0x1p+0f,        -0x1.555556p-2f, 0x1.99999ap-3f, -0x1.24924ap-3f,
                                 0x1.c71c72p-4f, -0x1.745d18p-4f, 0x1.3b13b2p-4f};
// recipe: taylor_terms(asin(x), 1, 8)
constexpr float asin_taylor[] = {0x1p+0f,        0x1.555556p-3f, 0x1.333334p-4f, 0x1.6db6dcp-5f,
                                 0x1.f1c71cp-6f, 0x1.6e8ba2p-6f, 0x1.1c4ec4p-6f, 0x1.c9999ap-7f};
// recipe: nearest(tan(pi / 8))
constexpr float tan_eighth_pi = 0x1.a8279ap-2f;
// recipe: nearest(3 * pi / 8)
constexpr float three_eighths_pi = 0x1.2d97c8p+0f;
// recipe: nearest(sqrt(1 / 2))
constexpr float root_half = 0x1.6a09e6p-1f;

/// The least of four series, each about another multiple of π/8.
template <class V>
static SIMT_MATH_INLINE V atanf(V x) {
  return if_else(
      is_nan(x), [&] { return x; },
      [&] {
        const auto rotated = [](V v) {
          return abs(divide(v - tan_eighth_pi, v * tan_eighth_pi + 1.0f));
        };
        const V clamped = max_ordered(min_ordered(x, 10000.0f), -10000.0f);
        const V a = abs(clamped);
        const V b = abs(divide(a - 1.0f, a + 1.0f));
        V least = odd_series<atan_taylor, 5>(a);
        least = min_ordered(least, odd_series<atan_taylor, 5>(rotated(a)) + pi / 8);
        least = min_ordered(least, odd_series<atan_taylor, 5>(b) + pi / 4);
        least = min_ordered(least, odd_series<atan_taylor, 7>(rotated(b)) + three_eighths_pi);
        const V s = clamped * 0x1p62f;
        return least * divide(s, abs(s) + 0x1p-62f);
      });
}

template <class V>
static SIMT_MATH_INLINE V atan2f(V y, V x) {
  const auto by_side = [&](float right, float left) {
    return [=] { return copysign(select(bits(x) < 0, left, right), y); };
  };
  const auto vertical = [&] { return copysign(half_pi, y); };

  Returns<V> returns;
  if (returns.when(is_nan(y), [&] { return y; }) || returns.when(is_nan(x), [&] { return x; }) ||
      returns.when(y == 0.0f, by_side(0.0f, pi)) ||
      returns.when(is_infinite(y) & is_infinite(x), by_side(pi / 4, 2 * three_eighths_pi)) ||
      returns.when(is_infinite(y), vertical) || returns.when(is_infinite(x), by_side(0.0f, pi)) ||
      returns.when(x == 0.0f, vertical)) {
    return returns.result();
  }
  const V angle = legacy::atanf(divide(y, x));
  return returns.finally(select(x < 0.0f, angle + copysign(pi, y), angle));
}

template <class V>
static SIMT_MATH_INLINE V asinf(V x) {
  const auto complement = [&] { return odd_series<asin_taylor, 8>(square_root(1.0f - x * x)); };

  Returns<V> returns;
  if (returns.when(abs(x) > 1.0f, [] { return not_a_number<V>(); }) ||
      returns.when(abs(x) <= root_half, [&] { return odd_series<asin_taylor, 8>(x); }) ||
      returns.when(x < 0.0f, [&] { return complement() - half_pi; })) {
    return returns.result();
  }
  return returns.finally(half_pi - complement());
}

template <class V>
static SIMT_MATH_INLINE V acosf(V x) {
  return half_pi - legacy::asinf(x);
}

}  // namespace simt_math::body::legacy
