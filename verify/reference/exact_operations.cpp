// Where C leaves a value open, these give CUDA's. Every correct integer result is a float but
// INT32_MAX, which is 2^31 here and in a kernel's view (float/shape.hpp).
#include "verify/reference/exact_operations.hpp"

#include <cmath>
#include <cstdint>

#include "verify/reference/big_float.hpp"

namespace simt_math::verify::exact {
namespace {

SIMT_MATH_INLINE std::int64_t saturated(double whole) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (std::abs(whole) < 0x1p63) {
    return static_cast<std::int64_t>(whole);
  }
  return whole > 0 ? Limits::max() : Limits::min();
}

SIMT_MATH_INLINE double low_half(double whole) {
  return static_cast<float>(static_cast<std::int32_t>(saturated(whole)));
}
SIMT_MATH_INLINE double high_half(double whole) {
  return static_cast<float>(saturated(whole) >> 32);
}

SIMT_MATH_INLINE bool is_ordinary(double x) { return x != 0 && std::isfinite(x); }

/// The exponent of a double that is neither zero, infinite nor NaN.
SIMT_MATH_INLINE double exponent_of(double x) {
  return static_cast<double>(static_cast<std::int64_t>(bit_cast<std::uint64_t>(x) >> 52 & 0x7ff) -
                             1023);
}

// Written without calls, so that the loops over them vectorise.
SIMT_MATH_INLINE double ceil_of(double x) { return std::ceil(x); }
SIMT_MATH_INLINE double floor_of(double x) { return std::floor(x); }
SIMT_MATH_INLINE double trunc_of(double x) { return std::trunc(x); }
SIMT_MATH_INLINE double round_of(double x) { return std::trunc(x + std::copysign(0.5, x)); }
SIMT_MATH_INLINE double rint_of(double x) { return std::rint(x); }
SIMT_MATH_INLINE double fabs_of(double x) { return std::fabs(x); }
SIMT_MATH_INLINE double logb_of(double x) {
  const double finite = x == 0 ? -HUGE_VAL : exponent_of(x);
  return std::fabs(x) < HUGE_VAL ? finite : std::fabs(x);
}
SIMT_MATH_INLINE double ilogb_of(double x) {
  const double beyond = std::copysign(0x1p31, std::isinf(x) ? 1.0 : -1.0);
  const double exponent = exponent_of(x);
  return std::fabs(exponent) < 1000 ? exponent : beyond;
}
SIMT_MATH_INLINE double fraction_of(double x) {
  return std::copysign(std::isinf(x) ? 0 : x - std::trunc(x), x);
}
SIMT_MATH_INLINE double frexp_fraction_of(double x) {
  return is_ordinary(x)
             ? x / std::fabs(bit_cast<double>(bit_cast<std::uint64_t>(x) >> 52 << 52)) / 2
             : x;
}
SIMT_MATH_INLINE double frexp_exponent_of(double x) {
  return is_ordinary(x) ? exponent_of(x) + 1 : 0;
}
SIMT_MATH_INLINE double isfinite_of(double x) { return std::isfinite(x) ? 1 : 0; }
SIMT_MATH_INLINE double isinf_of(double x) { return std::isinf(x) ? 1 : 0; }
SIMT_MATH_INLINE double isnan_of(double x) { return std::isnan(x) ? 1 : 0; }
SIMT_MATH_INLINE double signbit_of(double x) { return std::copysign(1.0, x) < 0 ? 1 : 0; }
SIMT_MATH_INLINE double lrint_low_of(double x) { return low_half(rint_of(x)); }
SIMT_MATH_INLINE double lrint_high_of(double x) { return high_half(rint_of(x)); }
SIMT_MATH_INLINE double lround_low_of(double x) { return low_half(round_of(x)); }
SIMT_MATH_INLINE double lround_high_of(double x) { return high_half(round_of(x)); }

double larger(double a, double b) {
  return std::isnan(b) || a > b || (a == b && std::signbit(b)) ? a : b;
}
double smaller(double a, double b) { return -larger(-a, -b); }

}  // namespace

Arguments arguments_of(const mpfr_srcptr* x) {
  Arguments arguments{};
  for (int i = 0; i < max_arity; ++i) {
    arguments[i] =
        std::copysign(mpfr_get_flt(x[i], MPFR_RNDN), mpfr_signbit(x[i]) != 0 ? -1.0f : 1.0f);
  }
  return arguments;
}

#define SIMT_MATH_DEFINE(name)                                                    \
  double name##_at(const Arguments& x) { return name##_of(x[0]); }                \
  SIMT_MATH_WIDEST_VECTORS static void name##_loop(Span inputs, double* values) { \
    for (std::uint32_t i = 0; i < inputs.count; ++i) {                            \
      values[i] = name##_of(float_of(inputs.first + i));                          \
    }                                                                             \
  }                                                                               \
  void fill_##name(Span inputs, double* values) { name##_loop(inputs, values); }
SIMT_MATH_EXACT_UNARIES(SIMT_MATH_DEFINE)

double copysign(const Arguments& x) { return std::copysign(x[0], x[1]); }
double fmax(const Arguments& x) { return larger(x[0], x[1]); }
double fmin(const Arguments& x) { return smaller(x[0], x[1]); }
double clamp(const Arguments& x) {
  return std::isnan(x[0]) ? x[0] : smaller(larger(x[0], x[1]), x[2]);
}
double nextafter(const Arguments& x) { return std::nextafter(x[0], x[1]); }

double remquo_quotient(const Arguments& x) {
  BigFloat remainder;
  BigFloat dividend;
  BigFloat divisor;
  mpfr_set_flt(dividend, x[0], MPFR_RNDN);
  mpfr_set_flt(divisor, x[1], MPFR_RNDN);
  long quotient = 0;
  mpfr_remquo(remainder, &quotient, dividend, divisor, MPFR_RNDN);
  return mpfr_nan_p(remainder) != 0 ? 0 : static_cast<double>(quotient % 8);
}

}  // namespace simt_math::verify::exact
