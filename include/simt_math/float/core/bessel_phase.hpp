// J and Y of orders 0 and 1 for x ≥ 40, in modulus and phase (DLMF 10.18):
//
//     f(x) = √(2/πx)·(1 + m(u²))·sin(x − π/4 + φ − q·π/2),   φ = u·(a + b·u² + u⁴·T(u²)),   u = 1/x
//
// q is the order for Y, and one less for J. The angle is reduced by multiples of π/2 to r. Beside a
// zero r is tiny, and must keep its relative accuracy. Cody–Waite reduction does so unless |r| is below
// a threshold or x is huge. Those lanes take Payne–Hanek reduction and a two-part φ, behind a vote.
#pragma once

#include "radians.hpp"

namespace simt_math::body {

inline constexpr float bessel_phase_start = 40.0f;

// b, in two parts.
// recipe: two_parts(25 / 384)
inline constexpr float bessel_phase_cubic_0[] = {0x1.0aaaaap-4f, 0x1.555556p-29f};
inline constexpr float bessel_phase_cubic_1[] = {-21.0f / 128, 0};

// T.
// mpfr recipe: series(lambda u: bessel_phase_tail(0, u), 40**-2, terms=3, bits=22)
inline constexpr float bessel_phase_tail_0[] = {-0x1.ad3332p-3f, 0x1.a350ccp+0f, -0x1.6fc012p+4f};
// mpfr recipe: series(lambda u: bessel_phase_tail(1, u), 40**-2, terms=3, bits=22)
inline constexpr float bessel_phase_tail_1[] = {0x1.7bccccp-2f, -0x1.2f43dp+1f, 0x1.e0503cp+4f};

// m, which also corrects for the rounding of `two_over_pi`.
// mpfr recipe: [nearest(c) for c in
//   interpolate(lambda u: bessel_modulus_excess(0, u), mpfr(0), 40**-2, terms=3)]
inline constexpr float bessel_modulus_0[] = {0x1.5a771ap-26f, -0x1.ffffc2p-5f, 0x1.a5ee5cp-4f};
// mpfr recipe: [nearest(c) for c in
//   interpolate(lambda u: bessel_modulus_excess(1, u), mpfr(0), 40**-2, terms=3)]
inline constexpr float bessel_modulus_1[] = {0x1.5aa3eap-26f, 0x1.7fffe8p-3f, -0x1.8a76d4p-3f};

// √(2/πp), for the p that `estimate_amplitude` leaves.
// recipe: fit(sqrt(2 / pi / x), 0, [|0, 1, 2|], [0.75; 0.84375])
inline constexpr float amplitude_coefficients[] = {0x1.ad6c7p+0f, -0x1.67af22p+0f, 0x1.0ee8a2p-1f};

/// √(2/πx) within 2^-15. Halving the bits gives a seed g with x·g² within [3/4, 27/32].
template <class V>
SIMT_MATH_INLINE V estimate_amplitude(V x) {
  const V seed = from_bits(0x5f200000 - (bits(x) >> 1));
  return seed * polynomial<amplitude_coefficients>(x * seed * seed);
}

/// x − π/4 + φ is r + quadrant·π/2, modulo a turn.
template <class V>
struct ReducedPhase {
  V r;
  IntOf<V> quadrant;
};

/// The terms of φ at one argument.
template <int Order, class V>
struct BesselPhase {
  static constexpr float linear = (4 * Order * Order - 1) / 8.0f;

  /// Clamped to 2^64, beyond which φ is below the last bit of every reduced angle.
  V x;
  V u = rcp_unchecked(x);
  V square = guarded_square(u);
  V tail = Order == 0 ? polynomial<bessel_phase_tail_0>(square)
                      : polynomial<bessel_phase_tail_1>(square);
  FloatFloat<V> cubic =
      Order == 0 ? constant<bessel_phase_cubic_0, V>() : constant<bessel_phase_cubic_1, V>();
};

/// Cody–Waite reduction. The leading part of φ is rounded to a multiple of 2^-23, so that adding it
/// is exact. What is left is below 2^-18 + x·2^-25, and its rounding errors are the only ones that
/// are not relative to r.
template <int Order, class V>
SIMT_MATH_INLINE ReducedPhase<V> reduce_phase(const BesselPhase<Order, V>& phase) {
  const V shifted = fma(phase.x, two_over_pi, -0.5f) + grid_shift<1>;
  const V k = (shifted - grid_shift<1>)+0.5f;
  const V lead = fma(phase.u, phase.linear, 1.5f) - 1.5f;
  const V residual = fma(fma(phase.tail, phase.square, phase.cubic.high), phase.square,
                         fnma(phase.x, lead, phase.linear));
  const V rest = fma(phase.u, residual, k * -half_pi_low);
  return {(fnma(k, half_pi, phase.x) + lead) + rest, bits(shifted)};
}

/// Payne–Hanek reduction of the unclamped `x`, with φ to about 2^-44 relative.
template <int Order, class V>
SIMT_MATH_INLINE ReducedPhase<V> reduce_phase_accurately(const BesselPhase<Order, V>& phase, V x) {
  // A quarter turn is 2^30 of the upper word.
  const auto [lower, upper] = quarter_turns_in(x);
  const auto angle = upper - (1 << 29);
  const auto quadrant = (angle + (1 << 29)) >> 30;

  const FloatFloat<V> u{phase.u, fnma(phase.x, phase.u, 1.0f) * phase.u};
  const auto square = u * u;
  const auto cubic = exact_fma(phase.tail, square.high, phase.cubic.high);
  const auto higher = FloatFloat<V>{cubic.high, cubic.low + phase.cubic.low} * square;
  const auto lead = ordered_sum(V(phase.linear), higher.high);
  const auto phi = FloatFloat<V>{lead.high, lead.low + higher.low} * u;
  return {(convert_to_radians<6>(angle - (quadrant << 30), lower) + phi).high, quadrant};
}

/// f(x) for q = `QuadrantShift`. Lanes below `bessel_phase_start` get an unspecified finite value.
template <int Order, int QuadrantShift, class V>
SIMT_MATH_INLINE V compute_bessel_by_phase(V x) {
  const V a = min_ordered(max_ordered(x, bessel_phase_start), largest_finite);
  const BesselPhase<Order, V> phase{min_ordered(a, 0x1p64f)};

  // Reduce.
  auto angle = reduce_phase(phase);
  const auto is_hard = (abs(angle.r) < fma(a, 0x1p-22f, 0x1p-13f)) | (a > largest_ordinary_angle);
  if (any(is_hard)) {
    const auto accurate = reduce_phase_accurately(phase, a);
    angle = {select(is_hard, accurate.r, angle.r),
             select(is_hard, accurate.quadrant, angle.quadrant)};
  }

  // Approximate. One Newton step on the amplitude joins m, as a relative correction.
  const V sine = compute_sine_in_quadrant(angle.r, angle.quadrant - QuadrantShift);
  const V amplitude = estimate_amplitude(a);
  const V excess = Order == 0 ? polynomial<bessel_modulus_0>(phase.square)
                              : polynomial<bessel_modulus_1>(phase.square);
  const V correction = fma(fnma(a * amplitude, amplitude, two_over_pi), half_pi / 2, excess);

  // Reconstruct, and override infinity.
  const V y = fma(amplitude, sine, amplitude * (correction * sine));
  return select(x < plus_infinity<V>(), y, 0.0f);
}

}  // namespace simt_math::body
