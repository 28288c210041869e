// What the activations share: x/(1 + e^−z). The exponential stays scaled until the last product, so that
// the tail keeps its precision down to the least float.
#pragma once

#include "fast_exp.hpp"

namespace simt_math::body {

/// Below the negative of this, every activation rounds to zero.
inline constexpr float activation_limit = 110.0f;

/// z, where beyond the clamps 1/(1 + e^−z) rounds to zero or one.
template <class V>
SIMT_MATH_INLINE V clamp_logit(V z) {
  return at_least(at_most(z, 40.0f), -activation_limit);
}

/// x/(1 + e^w), below 1 ULP, for a finite x and w the negative of a clamped logit, in one float or two.
template <class V, class W>
SIMT_MATH_INLINE V over_one_plus_exp(V x, W w) {
  const auto reduced = reduce_exp(w);
  const auto [fraction, growth] = exp_factors(reduced);
  // Beside 2^60 the one no longer counts, and the rest of the scale waits for the last product.
  const auto whole = whole_part_as_exponent<16>(reduced.shifted);
  const auto kept = min_ordered(whole, 60 << fraction_width);
  const V power = from_bits(bits(fraction) + kept);

  const auto sum = ordered_sum(from_bits(max_ordered(bits(power), bits_of_one)),
                               from_bits(min_ordered(bits(power), bits_of_one)));
  const V reciprocal = rcp_unchecked(fma(power, growth, sum.high));
  const V rough = x * reciprocal;
  const V rest = fnma(rough, fma(power, growth, sum.low), fnma(rough, sum.high, x));
  return fma(rest, reciprocal, rough) * from_bits(bits_of_one + kept - whole);
}

// recipe: nearest(exp(-32))
inline constexpr float exp_of_minus_32 = 0x1.c8465p-47f;

/// The fast tier's, for any x and w. `w_low` is nothing or one term.
template <class V, class... Low>
SIMT_MATH_INLINE V fast_over_one_plus_exp(V x, V w, Low... w_low) {
  // e^w overflows before the result is subnormal, so far out a factor is kept back.
  const auto is_far = w > 64.0f;
  const V denominator = fast_exp(select(is_far, w - 32.0f, w), w_low...) + 1.0f;
  return select(is_far, x * exp_of_minus_32, x) * rcp_unchecked(denominator);
}

}  // namespace simt_math::body
