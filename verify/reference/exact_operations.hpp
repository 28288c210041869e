// References for the operations that round nothing. Each is plain arithmetic on doubles, which hold
// every float and every result exactly; results are compared bit for bit.
#pragma once

#include <limits>

#include "verify/reference/reference.hpp"

namespace simt_math::verify::exact {

#define SIMT_MATH_EXACT_UNARIES(each)                                                         \
  each(ceil) each(floor) each(trunc) each(round) each(rint) each(fabs) each(logb) each(ilogb) \
      each(fraction) each(frexp_fraction) each(frexp_exponent) each(isfinite) each(isinf)     \
          each(isnan) each(signbit) each(lrint_low) each(lrint_high) each(lround_low)         \
              each(lround_high)

using Operation = double(const Arguments& x);
Operation copysign, fmax, fmin, clamp, nextafter, remquo_quotient;

Arguments arguments_of(const mpfr_srcptr* x);

template <Operation* Function>
int general(mpfr_ptr result, const mpfr_srcptr* x, mpfr_rnd_t rounding) {
  return mpfr_set_d(result, Function(arguments_of(x)), rounding);
}

// For an operation of one argument, `name` is the whole reference.
#define SIMT_MATH_DECLARE(name)                       \
  Operation name##_at;                                \
  void fill_##name(Span inputs, double* values);      \
  inline constexpr Reference name{general<name##_at>, \
                                  {0, std::numeric_limits<float>::infinity(), fill_##name}};
SIMT_MATH_EXACT_UNARIES(SIMT_MATH_DECLARE)
#undef SIMT_MATH_DECLARE

}  // namespace simt_math::verify::exact
