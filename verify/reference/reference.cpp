#include "verify/reference/reference.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "verify/reference/big_float.hpp"

namespace simt_math::verify {
namespace {

/// Rounds toward zero, and returns whether that lost anything.
bool evaluate(const MpfrFunction& function, const Arguments& arguments, mpfr_ptr result) {
  thread_local std::array<BigFloat, max_arity> operands;
  std::array<mpfr_srcptr, max_arity> pointers{};
  for (int i = 0; i < max_arity; ++i) {
    mpfr_set_flt(operands[i], arguments[i], MPFR_RNDN);
    mpfr_setsign(operands[i], operands[i], std::signbit(arguments[i]), MPFR_RNDN);  // of a NaN too
    pointers[i] = operands[i];
  }
  return function(result, pointers.data(), MPFR_RNDZ) != 0;
}

}  // namespace

int Reference::slope(const Arguments& from, const Arguments& to) const {
  BigFloat start(192);
  BigFloat end(192);
  evaluate(function, from, start);
  evaluate(function, to, end);
  return mpfr_less_p(start, end) - mpfr_greater_p(start, end);
}

double Reference::exact(const Arguments& arguments) const {
  thread_local BigFloat result;
  mpfr_set_prec(result, precision);
  const bool rounded = evaluate(function, arguments, result);
  const bool inexact = rounded || mpfr_min_prec(result) > std::numeric_limits<double>::digits;
  const double truncated = mpfr_get_d(result, MPFR_RNDZ);
  if (!inexact && mpfr_regular_p(result) == 0) {
    return truncated;
  }
  const auto odd = bit_cast<double>(bit_cast<std::uint64_t>(truncated) | (inexact ? 1 : 0));
  return std::copysign(std::clamp(std::abs(odd), smallest_exact, largest_exact), odd);
}

}  // namespace simt_math::verify
