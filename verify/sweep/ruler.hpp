// The definition of error. Nothing here branches, so that loops over a tile vectorise; and each
// choice has one comparison, as g++ does not vectorise logic on bools.
#pragma once

#include <algorithm>
#include <cmath>

#include "verify/reference/curve.hpp"
#include "verify/sweep/judge.hpp"

namespace simt_math::verify {

/// What an infinite float counts as.
inline constexpr double overflow = 0x1p128;

class Ruler {
 public:
  /// An estimate beside a power of two is judged by the smaller ULP. `envelope` is as in ErrorScale.
  Ruler(const Rules& rules, bool estimated, double envelope)
      : last_place_(power_of_two(1 - rules.format.digits)),
        overflow_(power_of_two(rules.format.overflow_exponent)),
        step_(estimated ? static_cast<std::int64_t>(estimate_tolerance * 0x1p52) : 1),
        lowest_(envelope == 0 ? bit_cast<std::int64_t>(power_of_two(rules.format.least_exponent))
                              : binade_below(envelope, 1)),
        zero_sign_limit_(envelope == 0 ? 0 : wrong_special),
        flush_limit_(rules.may_flush ? 0x1p-126 + (rules.bound - 1) * 0x1p-126 * last_place_ : 0),
        least_refused_(bit_cast<double>(bit_cast<std::int64_t>(rules.bound) + rules.inclusive)) {}

  /// The gap between the floats around the exact value, and its reciprocal.
  [[nodiscard]] SIMT_MATH_INLINE double gap(double exact) const {
    return bit_cast<double>(binade(exact)) * last_place_;
  }
  [[nodiscard]] SIMT_MATH_INLINE double inverse_gap(double exact) const {
    return bit_cast<double>(
        (3 * bit_cast<std::uint64_t>(1.0) - bit_cast<std::uint64_t>(last_place_)) - binade(exact));
  }

  /// The error by the letter, with nothing excused.
  [[nodiscard]] SIMT_MATH_INLINE double strict_error(double result, double exact) const {
    const double sign_error =
        std::copysign(1.0, result) * std::copysign(1.0, exact) > 0 ? 0 : wrong_special;
    const double size = std::abs(result);

    const double error =
        std::abs(std::copysign(size < overflow_ ? size : overflow_, result) - exact) *
        inverse_gap(exact);
    const double as_zero = sign_error > zero_sign_limit_ ? wrong_special : error;
    const double ordinary = size == 0 ? as_zero : error;
    const double at_zero = size == 0 ? sign_error : wrong_special;
    // Just past the threshold, a finite result is off by a few ULP of the last binade.
    const double past = std::abs(result - exact) * inverse_gap(overflow_);
    const double missed = past < 16 ? past : wrong_special;
    const double at_overflow = size >= overflow_ ? sign_error : missed;

    double chosen = exact == 0 ? at_zero : ordinary;
    chosen = std::abs(exact) >= overflow_ ? at_overflow : chosen;
    const double at_nan = std::isnan(result) ? 0 : wrong_special;
    chosen = std::isnan(result) ? wrong_special : chosen;
    return std::isnan(exact) ? at_nan : chosen;
  }

  /// A strict error, unless the rules let this result be flushed.
  [[nodiscard]] SIMT_MATH_INLINE double excused(double error, double result, double exact) const {
    const double forgiven = error == wrong_special ? error : 0;
    const double as_zero = std::abs(exact) < flush_limit_ ? forgiven : error;
    return result == 0 ? as_zero : error;
  }

  [[nodiscard]] SIMT_MATH_INLINE double error(double result, double exact) const {
    return excused(strict_error(result, exact), result, exact);
  }

  [[nodiscard]] SIMT_MATH_INLINE double absolute(double error, double exact) const {
    const double finite = error < wrong_special ? error : 0;
    const double off = finite == 0 ? 0 : finite * gap(exact);
    return std::abs(exact) < overflow_ ? off : 0;
  }
  [[nodiscard]] SIMT_MATH_INLINE static double relative(double absolute, double exact) {
    const double size = std::abs(exact);
    return size >= 0x1p-126 ? absolute / size : 0;
  }

  /// The Flaw, as a number as wide as the operands.
  [[nodiscard]] SIMT_MATH_INLINE std::int64_t flaw(double error, double result,
                                                   double exact) const {
    std::int64_t wrong = exact == 0 ? code(Flaw::missed_zero) : code(Flaw::inexact_limit);
    wrong = result == 0 ? code(Flaw::wrong_zero_sign) : wrong;
    wrong = std::abs(exact) >= overflow_ ? code(Flaw::missed_overflow) : wrong;
    wrong = std::isnan(result) ? code(Flaw::spurious_nan) : wrong;
    wrong = std::isnan(exact) ? code(Flaw::lost_nan) : wrong;

    std::int64_t early = result == 0 ? code(Flaw::early_underflow) : code(Flaw::none);
    early = std::abs(result) >= overflow_ ? code(Flaw::early_overflow) : early;
    early = error >= least_refused_ ? early : code(Flaw::none);
    return error == wrong_special ? wrong : early;
  }

 private:
  static double power_of_two(std::int64_t exponent) {
    return bit_cast<double>((exponent + 1023) << 52);
  }
  SIMT_MATH_INLINE static constexpr std::int64_t code(Flaw flaw) {
    return static_cast<std::int64_t>(flaw);
  }

  SIMT_MATH_INLINE static std::int64_t binade_below(double value, std::int64_t step) {
    return static_cast<std::int64_t>((bit_cast<std::uint64_t>(value) - step) & (0x7ffULL << 52));
  }
  [[nodiscard]] SIMT_MATH_INLINE std::int64_t binade(double exact) const {
    return std::max(binade_below(exact, step_), std::int64_t{lowest_});
  }

  double last_place_;
  double overflow_;
  /// How many of a double's own ULPs to step toward zero before reading its exponent. One gives a
  /// power of two the smaller gap; more do the same for whatever an estimate could mistake for one.
  std::int64_t step_;
  /// The bits of the lowest binade whose gap counts.
  std::int64_t lowest_;
  /// Under an envelope, a zero is a number like any other, and no error of sign exceeds this.
  double zero_sign_limit_;
  /// Exact values of smaller magnitude may come out as zero.
  double flush_limit_;
  double least_refused_;
};

}  // namespace simt_math::verify
