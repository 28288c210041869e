// The Bessel functions of orders 0 and 1, with a relative error beside every zero.
//
// Their zeros and extrema alternate, close to the odd multiples of π/4. Row k of a table covers the
// quarter period from k·π/2, and is {c, f(c), coefficients}: a polynomial in t = x − c, where c is the
// float nearest to that zero or extremum. Beside a zero t is exact and |f(c)| ≤ |f(x)|, so nothing
// cancels. Beside an extremum the rounded terms are small, so the result stays monotonic.
//
// Y is singular at 0, so below π its rows are the binades of x·2/π, in the last six rows. Beyond the
// tables, behind a vote, core/bessel_phase.hpp takes over.
#pragma once

#include "../tables/bessel.hpp"
#include "bessel_phase.hpp"
#include "log.hpp"
#include "piecewise.hpp"

namespace simt_math::body {

inline constexpr float bessel_j_table_end = 50.25f;
inline constexpr float bessel_y_table_start = 0x1p-4f;
inline constexpr float bessel_y_table_end = 40.75f;

/// floor(x·2/π), in the low bits.
template <class V>
SIMT_MATH_INLINE IntOf<V> count_quarter_periods(V x) {
  return bits(fma(x, two_over_pi, -0.5f) + grid_shift<1>);
}

template <const auto& Table, class V>
SIMT_MATH_INLINE V evaluate_bessel_row(IntOf<V> row, V x) {
  return horner_in_row<Table, 1>(row, x - column<Table, 0>(row));
}

/// J of order `Order`. Domain: a ≥ 0, or NaN.
template <int Order, const auto& Table, class V>
SIMT_MATH_INLINE V compute_bessel_j(V a) {
  const auto is_large = a > bessel_j_table_end;
  V y = a;
  if (any(!is_large)) {
    const V clamped = at_most(a, bessel_j_table_end);
    y = evaluate_bessel_row<Table>(count_quarter_periods(clamped), clamped);
  }
  if (any(is_large)) {
    y = select(is_large, compute_bessel_by_phase<Order, Order - 1>(a), y);
  }
  return y;
}

/// Y of order `Kind::order`. `Kind::compute_near_origin` serves x within (0, bessel_y_table_start].
template <class Kind, const auto& Table, class V>
SIMT_MATH_INLINE V compute_bessel_y(V x) {
  constexpr int order = Kind::order;
  const auto is_small = x < bessel_y_table_start;
  const auto is_large = x > bessel_y_table_end;
  V y = x;
  if (any(!is_large)) {
    const V clamped = at_most(at_least(x, bessel_y_table_start), bessel_y_table_end);
    const V scaled = clamped * two_over_pi;
    const auto row =
        select(scaled < 2.0f, bits(scaled) >> fraction_width, count_quarter_periods(clamped));
    y = evaluate_bessel_row<Table>(row, clamped);
  }
  if (any(is_small | is_large)) {
    if (any(is_large)) {
      y = select(is_large, compute_bessel_by_phase<order, order>(x), y);
    }
    if (any(is_small)) {
      y = select(is_small, Kind::compute_near_origin(min_ordered(x, bessel_y_table_start)), y);
      y = select(x <= 0.0f, select(x == 0.0f, -plus_infinity<V>(), not_a_number<V>()), y);
    }
  }
  return y;
}

}  // namespace simt_math::body
