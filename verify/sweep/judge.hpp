// What counts as right, and the judgement of one result by MPFR.
#pragma once

#include <limits>

#include "../reference/reference.hpp"

namespace simt_math::verify {

enum class Parity : std::int8_t { odd = -1, none = 0, even = 1 };

/// A binary floating-point format. Only listed inputs can be judged in another than float.
struct Format {
  int digits = 24;
  /// Of the least normal number, and of the power of two that infinity counts as.
  int least_exponent = -126;
  int overflow_exponent = 128;
};

/// What a subject is held to.
struct Rules {
  /// In ULP. Zero is exact, and one half is correctly rounded, ties to even.
  double bound = 1;
  /// The error may equal the bound, and not only stay below it.
  bool inclusive = false;
  /// A subnormal argument may be read as zero, and a result within the bound of a subnormal may
  /// be zero.
  bool may_flush = false;
  /// The function's range, and its symmetry in the first argument.
  float lowest = -std::numeric_limits<float>::infinity();
  float highest = std::numeric_limits<float>::infinity();
  Parity parity = Parity::none;
  /// Leaving that range, breaking that symmetry or depending on other lanes fails the check.
  /// Otherwise these are only reported.
  bool strict = true;
  Format format = {};

  [[nodiscard]] bool allows(double error) const {
    return inclusive ? error <= bound : error < bound;
  }
};

/// The error of a result that has the wrong NaN, infinity or zero.
inline constexpr double wrong_special = std::numeric_limits<double>::infinity();

/// What can be wrong with a result, besides the size of its error. report/words.hpp names them.
enum class Flaw : std::uint8_t {
  // Wrong special values
  lost_nan,
  spurious_nan,
  missed_overflow,
  wrong_zero_sign,
  missed_zero,
  inexact_limit,
  early_overflow,
  early_underflow,
  // Others
  out_of_range,
  not_monotonic,
  asymmetric,
  changed_by_neighbours,
  wrong_among_neighbours,
  unrepeatable,
  // Of an array subject
  wrong_in_layout,
  unwritten_output,
  out_of_bounds_write,
  none,
};
inline constexpr int special_flaw_count = static_cast<int>(Flaw::out_of_range);
inline constexpr int flaw_count = static_cast<int>(Flaw::none);

/// One input and its result. The rest is MPFR's judgement.
struct Case {
  Arguments arguments = {};
  float result = 0;
  double exact = 0;
  /// In ULP, after what the rules excuse; or `wrong_special`.
  double error = 0;
  /// The same error in other units. Zero beyond the floats, and the relative one among subnormals.
  double absolute = 0;
  double relative = 0;
  bool correctly_rounded = false;
  /// Which wrong special value it is.
  Flaw flaw = Flaw::none;
};

/// With either, an error is on the same side of the bound as the true one.
enum class ErrorPrecision : std::uint8_t {
  verdict,  ///< within 2^-28 ULP, which takes one evaluation of the reference
  full,     ///< all of a double's, for a case that a report shows
};

Case judge_case(const Reference& reference, const Rules& rules, int arity,
                const Arguments& arguments, float result, ErrorPrecision precision);

}  // namespace simt_math::verify
