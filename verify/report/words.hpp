// The words and numbers that every form of report shares.
#pragma once

#include <string>
#include <string_view>

#include "verify/report/result.hpp"

namespace simt_math::verify {

std::string_view name_of(Verdict verdict);

inline constexpr std::array all_methods = {Method::fit, Method::mpfr, Method::none};
std::string_view name_of(Method method);

struct FlawWords {
  /// In JSON.
  const char* key;
  const char* label;
  /// What an example's other result is; null if it has none.
  const char* other = nullptr;
};
/// In the order of Flaw.
inline constexpr std::array<FlawWords, flaw_count> flaw_words = {{
    {"lost_nan", "lost NaN"},
    {"spurious_nan", "spurious NaN"},
    {"missed_overflow", "missed overflow"},
    {"wrong_zero_sign", "zero of the wrong sign"},
    {"missed_zero", "missed zero"},
    {"inexact_limit", "inexact at 0 or inf"},
    {"early_overflow", "early overflow"},
    {"early_underflow", "early underflow"},
    {"out_of_range", "out of range"},
    {"not_monotonic", "monotonicity breaks", "a float nearer 0"},
    {"asymmetric", "symmetry breaks", "for -x"},
    {"changed_by_neighbours", "changed by neighbours", "among others"},
    {"wrong_among_neighbours", "wrong among neighbours", "in order"},
    {"unrepeatable", "unrepeatable calls"},
    {"wrong_in_layout", "wrong tail or alignment", "in another call"},
    {"unwritten_output", "unwritten outputs"},
    {"out_of_bounds_write", "out-of-bounds writes"},
}};

/// The bound in words, such as "below 1".
std::string bound_text(const Rules& rules);

/// For a column that is otherwise in ULP: `number`, then the result's unit if that is another.
std::string append_other_unit(const std::string& number, const Result& result);

/// With commas between the thousands.
std::string count_text(std::uint64_t count);
/// In hex, then in decimal.
std::string input_text(const Arguments& arguments, int arity);
/// An exact value in decimal, or the limit that it lies beyond.
std::string exact_text(double exact);
/// An error to five decimals, but never rounded to a whole number above zero, which could be the bound.
std::string ulp_text(double error);

/// The stretch's ends, the lower first.
std::array<float, 2> ends_of(const Stretch& stretch);
/// Such as "88.72284 to 89.415985 (all 90,853)".
std::string stretch_text(const Stretch& stretch);
/// Such as "-2^3 to -2^4".
std::string binade_text(std::uint32_t binade);
/// Such as "1 to 1.5".
std::string bin_text(std::size_t bin);

}  // namespace simt_math::verify
