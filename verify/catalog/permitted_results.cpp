#include "verify/catalog/permitted_results.hpp"

#include <algorithm>
#include <map>

namespace simt_math::verify {
namespace {

bool is_signaling_nan(float x) {
  constexpr std::uint32_t quiet_bit = 1U << 22;
  return std::isnan(x) && (bits_of(x) & quiet_bit) == 0;
}

/// A signaling NaN may be treated as a quiet one, or give NaN where a quiet one is ignored, as in
/// pow(1, NaN), hypot(inf, NaN) and fmax(1, NaN).
bool permits_signaling_nan(const Arguments& x, float result, double /*exact*/) {
  return std::isnan(result) && std::any_of(x.begin(), x.end(), is_signaling_nan);
}

bool is_argument(const Arguments& x, int arity, float value) {
  return std::any_of(x.begin(), x.begin() + arity,
                     [&](float each) { return canonical_bits(each) == canonical_bits(value); });
}

/// fmax and fmin need not order −0 below +0.
bool permits_min_max(const Arguments& x, float result, double exact) {
  return permits_signaling_nan(x, result, exact) || (result == exact && is_argument(x, 2, result));
}

/// Any composition of fmax, fmin or comparisons: they differ on zeros, NaNs and crossed limits.
bool permits_clamp(const Arguments& x, float result, double exact) {
  const bool is_defined = !std::isnan(x[0]) && x[1] <= x[2];
  return (result == exact || !is_defined) && is_argument(x, 3, result);
}

/// FP_ILOGBNAN is INT_MAX or INT_MIN. FP_ILOGB0 is INT_MIN or −INT_MAX, which are one float.
bool permits_ilogb(const Arguments& x, float result, double /*exact*/) {
  return std::isnan(x[0]) && std::abs(result) == 0x1p31f;
}

/// Outside the range of a 64-bit integer, the result is unspecified.
bool permits_rounding_to_long(const Arguments& x, float /*result*/, double /*exact*/) {
  return !(x[0] >= -0x1p63f && x[0] < 0x1p63f);
}

bool permits_frexp_exponent(const Arguments& x, float /*result*/, double /*exact*/) {
  return !std::isfinite(x[0]);
}

/// The quotient has the sign of x/y and at least three correct low bits. It is unspecified where
/// the remainder is NaN.
bool permits_remquo_quotient(const Arguments& x, float result, double exact) {
  if (!std::isfinite(x[0]) || std::isnan(x[1]) || x[1] == 0) {
    return true;
  }
  const double magnitude = std::abs(result);
  if (!(magnitude <= 0x1p31)) {
    return false;
  }
  const bool is_negative = std::signbit(x[0]) != std::signbit(x[1]);
  // Above 2^24, the conversion to float has rounded the low bits.
  const double tolerance = magnitude < 0x1p24 ? 0 : std::ldexp(1.0, std::ilogb(magnitude) - 24);
  return (result == 0 || std::signbit(result) == is_negative) &&
         std::abs(std::remainder(magnitude - std::abs(exact), 8.0)) <= tolerance;
}

/// True is any nonzero int.
bool permits_truth_value(const Arguments& /*x*/, float result, double exact) {
  return exact != 0 && std::abs(result) >= 1 && std::abs(result) <= 0x1p31f;
}

/// POSIX gives no sign to a Bessel function's zero at infinity.
template <int Axis>
bool permits_bessel_j(const Arguments& x, float result, double exact) {
  return std::isinf(x[Axis]) && exact == 0 && result == 0;
}

/// For a negative argument, POSIX permits −HUGE_VAL as well as NaN.
template <int Axis>
bool permits_bessel_y(const Arguments& x, float result, double exact) {
  return permits_bessel_j<Axis>(x, result, exact) || (x[Axis] < 0 && result == -HUGE_VALF);
}

}  // namespace

ResultPredicate find_permitted_results(std::string_view function, int arity) {
  static const std::map<std::string_view, ResultPredicate> predicates = {
      {"copysignf", nullptr},  // a bit operation, which no NaN signals in
      {"fmaxf", permits_min_max},
      {"fminf", permits_min_max},
      {"clampf", permits_clamp},
      {"ilogbf", permits_ilogb},
      {"lrintf.low", permits_rounding_to_long},
      {"lrintf.high", permits_rounding_to_long},
      {"llrintf.low", permits_rounding_to_long},
      {"llrintf.high", permits_rounding_to_long},
      {"lroundf.low", permits_rounding_to_long},
      {"lroundf.high", permits_rounding_to_long},
      {"llroundf.low", permits_rounding_to_long},
      {"llroundf.high", permits_rounding_to_long},
      {"frexpf.exponent", permits_frexp_exponent},
      {"remquof.quotient", permits_remquo_quotient},
      {"isfinite", permits_truth_value},
      {"isinf", permits_truth_value},
      {"isnan", permits_truth_value},
      {"signbit", permits_truth_value},
      {"j0f", permits_bessel_j<0>},
      {"j1f", permits_bessel_j<0>},
      {"jnf", permits_bessel_j<1>},
      {"y0f", permits_bessel_y<0>},
      {"y1f", permits_bessel_y<0>},
      {"ynf", permits_bessel_y<1>}};
  if (const auto found = predicates.find(function); found != predicates.end()) {
    return found->second;
  }
  return arity > 1 ? permits_signaling_nan : nullptr;
}

}  // namespace simt_math::verify
