#include "verify/sweep/exact_error.hpp"

#include <algorithm>

#include "verify/reference/big_float.hpp"

namespace simt_math::verify {
namespace {

constexpr mpfr_prec_t refined_precision = 128;

/// Sets `value` to the function's, truncated, with one more bit that is set if that was inexact.
void evaluate_with_sticky_bit(const Reference& reference, const Arguments& arguments,
                              mpfr_ptr value) {
  std::array<BigFloat, max_arity> storage;
  std::array<mpfr_srcptr, max_arity> operands{};
  std::transform(storage.begin(), storage.end(), arguments.begin(), operands.begin(),
                 [](BigFloat& operand, float argument) -> mpfr_ptr {
                   mpfr_set_flt(operand, argument, MPFR_RNDN);
                   return operand;
                 });
  const bool is_inexact = reference.function(value, operands.data(), MPFR_RNDZ) != 0;
  mpfr_prec_round(value, mpfr_get_prec(value) + 1, MPFR_RNDZ);
  if (is_inexact) {
    (mpfr_signbit(value) != 0 ? mpfr_nextbelow : mpfr_nextabove)(value);
  }
}

}  // namespace

double compute_distance_to_exact(const Reference& reference, const Arguments& arguments,
                                 double exact, double result) {
  BigFloat value(std::max(reference.precision, refined_precision));
  // `exact` is rounded to odd. If its last bit is clear, it is the value itself or has saturated.
  // Otherwise the value lies strictly between its neighbours, and a reference whose own working
  // precision puts it elsewhere has no further bits to give.
  bool is_refined = (bit_cast<std::uint64_t>(exact) & 1) != 0;
  if (is_refined) {
    evaluate_with_sticky_bit(reference, arguments, value);
    is_refined = mpfr_regular_p(value) != 0 &&
                 mpfr_cmp_d(value, std::nextafter(exact, -HUGE_VAL)) > 0 &&
                 mpfr_cmp_d(value, std::nextafter(exact, HUGE_VAL)) < 0;
  }
  if (!is_refined) {
    mpfr_set_d(value, exact, MPFR_RNDN);
  }
  BigFloat difference(std::numeric_limits<double>::digits);
  const bool is_inexact = mpfr_sub_d(difference, value, result, MPFR_RNDZ) != 0;
  const double distance = std::abs(mpfr_get_d(difference, MPFR_RNDZ));
  return bit_cast<double>(bit_cast<std::uint64_t>(distance) | (is_inexact ? 1 : 0));
}

}  // namespace simt_math::verify
