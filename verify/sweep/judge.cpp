#include "verify/sweep/judge.hpp"

#include "verify/sweep/exact_error.hpp"
#include "verify/sweep/ruler.hpp"

namespace simt_math::verify {
namespace {

/// `ruler.error`, recomputed without rounding error where `precision` or the bound needs that.
double measure_error(const Reference& reference, const Arguments& arguments, float result,
                     double exact, const Rules& rules, const Ruler& ruler,
                     ErrorPrecision precision) {
  const double error = ruler.error(result, exact);
  const double bound = rules.bound * reference.get_unit(arguments);
  const bool is_near_bound = std::abs(error - bound) <= 0x1p-28 * (1 + bound);
  if (error == 0 || error == wrong_special ||
      (precision == ErrorPrecision::verdict && !is_near_bound)) {
    return error;
  }
  const double limit = std::ldexp(1.0, rules.format.overflow_exponent);
  return compute_distance_to_exact(reference, arguments, exact,
                                   std::clamp<double>(result, -limit, limit)) *
         ruler.inverse_gap(std::min(std::abs(exact), limit));
}

/// Applies to `error` what only an exact value that MPFR gave can decide.
double error_at(const Arguments& arguments, int arity, float result, double exact,
                const Rules& rules, double error) {
  // At zeros and infinities, a value that a float can hold must come out exactly. With several
  // arguments, the others may make it any number, so only ±1 and ±1/2 count.
  const bool special = std::any_of(arguments.begin(), arguments.begin() + arity,
                                   [](float x) { return x == 0 || std::isinf(x); });
  const auto nearest = static_cast<float>(exact);
  const bool is_landmark = std::abs(exact) == 1 || std::abs(exact) == 0.5;
  if (special && nearest == exact && result != exact && (arity == 1 || is_landmark)) {
    return wrong_special;
  }
  const bool tie_to_odd = rules.bound == 0.5 && error == 0.5 && result != nearest;
  return tie_to_odd ? std::nextafter(error, 1.0) : error;
}

}  // namespace

Case judge_case(const Reference& reference, const Rules& rules, int arity,
                const Arguments& arguments, float result, ErrorPrecision precision) {
  const double exact = reference.exact(arguments);
  const Ruler ruler(rules, false, reference.envelope(arguments));
  double error =
      error_at(arguments, arity, result, exact, rules,
               measure_error(reference, arguments, result, exact, rules, ruler, precision));
  unsigned subnormals = 0;
  for (int i = 0; rules.may_flush && i < arity; ++i) {
    subnormals |= bits_of(flushed(arguments[i])) != bits_of(arguments[i]) ? 1U << i : 0;
  }
  for (unsigned subset = subnormals; subset != 0; subset = (subset - 1) & subnormals) {
    Arguments read = arguments;
    for (int i = 0; i < arity; ++i) {
      read[i] = (subset >> i & 1) != 0 ? flushed(read[i]) : read[i];
    }
    error = std::min(error, measure_error(reference, read, result, reference.exact(read), rules,
                                          ruler, precision));
  }
  const double absolute = ruler.absolute(error, exact);
  error /= reference.get_unit(arguments);
  auto flaw = static_cast<Flaw>(ruler.flaw(error, result, exact));
  // A zero where a limit such as 1 is due has no fault of sign.
  if (flaw == Flaw::wrong_zero_sign && ruler.error(result, exact) != wrong_special) {
    flaw = Flaw::inexact_limit;
  }
  return {arguments,
          result,
          exact,
          error,
          absolute,
          Ruler::relative(absolute, exact),
          ruler.strict_error(result, exact) <= 0.5,
          flaw};
}

}  // namespace simt_math::verify
