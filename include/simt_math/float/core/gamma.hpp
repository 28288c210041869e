// ln Γ(1 + a), in two parts: a piecewise polynomial up to a = 7, and Stirling's series beyond, behind
// a vote. The argument is a, because 1 + a would round. Below zero, callers use the reflection
// formula Γ(−a)·Γ(1 + a) = −π/sin πa.
#pragma once

#include "../tables/log_gamma.hpp"
#include "half_turns.hpp"
#include "log.hpp"
#include "piecewise.hpp"

namespace simt_math::body {

// recipe: two_parts(log(2 * pi) / 2)
inline constexpr float log_root_two_pi_parts[] = {0x1.d67f1cp-1f, 0x1.0c97d6p-26f};

// What Stirling's formula leaves, times z, in 1/z².
// recipe: [|nearest(1 / 12), nearest(-1 / 360), nearest(1 / 1260), nearest(-1 / 1680)|]
inline constexpr float stirling_series[] = {0x1.555556p-4f, -0x1.6c16c2p-9f, 0x1.a01a02p-11f,
                                            -0x1.381382p-11f};

/// The table ends at ln Γ(8).
inline constexpr float stirling_start = 8.0f;

/// ln Γ(1 + a). Domain: a within [−1/2, 7).
template <class V>
SIMT_MATH_INLINE FloatFloat<V> look_up_log_gamma(V a) {
  return piecewise<FloatFloat<V>, log_gamma_table, 3>(a, 1);
}

/// ln Γ(1 + a). Domain: a within [0, 2^60].
template <class V>
SIMT_MATH_INLINE FloatFloat<V> compute_log_factorial(V a) {
  auto y = look_up_log_gamma(min_ordered(a, stirling_start));
  // The row's own sum decides, as it may round up to 8.
  const auto is_large = a + 1.0f >= stirling_start;
  if (any(is_large)) {
    const V z = max_ordered(a, 1.0f);
    const auto logarithm = extended_log(z);
    const V reciprocal = rcp_unchecked(z);
    const V correction = reciprocal * polynomial<stirling_series>(guarded_square(reciprocal));
    const auto tail =
        times_exactly(logarithm, V(0.5f)) + (constant<log_root_two_pi_parts, V>() + correction);
    y = choose(is_large, (logarithm + V(-1.0f)) * z + tail, y);
  }
  return y;
}

/// What Γ(1 + |x|) is divided by, or divides: x above zero, and (sin πx)/π below, behind a vote.
/// It is zero at the poles.
template <class V>
SIMT_MATH_INLINE FloatFloat<V> gamma_divisor(V x) {
  FloatFloat<V> divisor{x, 0.0f};
  // Nearer zero the sine is its own angle.
  const auto reflected = x < -0x1p-20f;
  if (any(reflected)) {
    const auto sine = reduce_half_turns(x).sine_in_parts();
    divisor = choose(reflected, sine * constant<inverse_pi_parts, V>(), divisor);
  }
  return divisor;
}

}  // namespace simt_math::body
