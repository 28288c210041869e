// ln |Γ(x)| beside its zeros on the negative axis, where the reflection formula cancels.
//
// Between −10 and −2 there is one zero on each side of every −n − 0.61, and a row for each. The minimum
// of |Γ| at −2.61 sets that offset. Below −10 no float has |ln |Γ|| under 1. The function
// w = 1/|Γ(x)| − 1 has the same zeros and no pole, so a short polynomial in t = x − c follows it, where
// c is the float nearest to the zero. A row is c; the value, slope and curvature, each in two parts;
// and the higher coefficients. Then ln |Γ| = −ln(1 + w) = −2·atanh s, with s = w/(2 + w).
#pragma once

#include "../tables/log_gamma.hpp"
#include "piecewise.hpp"

namespace simt_math::body {

/// The table serves where |ln |Γ(x)|| is below this.
inline constexpr float gamma_zero_threshold = 0.5f;

// (atanh s − s)/s³, in s².
// recipe: fit(atanh(x), x, [|3, 5, 7, 9|], [2^-20; 0.27])
inline constexpr float gamma_zero_atanh_coefficients[] = {0x1.555548p-2f, 0x1.99a7cp-3f,
                                                          0x1.2248eap-3f, 0x1.07fff4p-3f};

/// Domain: x within (−10, −2), and |ln |Γ(x)|| below `gamma_zero_threshold`.
template <class V>
SIMT_MATH_INLINE V compute_log_gamma_near_zero(V x) {
  enum : unsigned char { centre, value, slope = 3, curvature = 5, cubic = 7 };
  const auto row = bits(floor(-x) + floor(0.39f - x) + grid_shift<1>);
  const V t = x - column<gamma_zero_table, centre>(row);

  const V higher = horner_in_row<gamma_zero_table, cubic>(row, t) * t;
  const auto curve = look_up_two_parts<gamma_zero_table, curvature>(row) + higher;
  const auto secant = look_up_two_parts<gamma_zero_table, slope>(row) + curve * t;
  const auto w = look_up_two_parts<gamma_zero_table, value>(row) + secant * t;

  const auto s = quotient(w, w + V(2.0f));
  const V square = s.high * s.high;
  return (s.high + fma(s.high * square, polynomial<gamma_zero_atanh_coefficients>(square), s.low)) *
         -2.0f;
}

}  // namespace simt_math::body
