// A value that 128 bits cannot tell from a float is taken to be that float. That is the stricter
// reading: a result one float away is then a whole ULP off.
#include "verify/reference/composed.hpp"

#include <mpreal.h>

#include <cmath>
#include <mutex>
#include <vector>

namespace simt_math::verify::composed {
namespace {

using Real = mpfr::mpreal;
constexpr mpfr_prec_t precision = 128;

Real real(double value) { return {value, precision}; }
Real real(mpfr_srcptr value) { return Real(value).setPrecision(precision); }
Real pi() { return mpfr::const_pi(precision); }

int give(mpfr_ptr result, const Real& value, mpfr_rnd_t rounding) {
  return mpfr_set(result, value.mpfr_srcptr(), rounding);
}

Real norm_of(const mpfr_srcptr* x, int count) {
  Real sum = real(0.0);
  for (int i = 0; i < count; ++i) {
    if (mpfr_inf_p(x[i]) != 0) {
      return real(HUGE_VAL);
    }
    sum += sqr(real(x[i]));
  }
  return sqrt(sum);
}

/// Σ term(k), where term(k) = term(k − 1)·ratio(k), until the terms no longer count.
template <class Ratio>
Real sum_series(Real term, Ratio ratio) {
  Real sum = term;
  for (int k = 1; abs(term) > ldexp(abs(sum), -100); ++k) {
    term *= ratio(k);
    sum += term;
  }
  return sum;
}

/// MPFR's erfc is slow from here on. Taylor series about its values at the sixteenths take over,
/// and from 10 on the asymptotic series, which by then converges far enough.
constexpr double slow_erfc = 0.5;

Real erfcx_by_taylor_series(const Real& x) {
  constexpr int points_a_unit = 16;
  constexpr int terms = 22;
  static std::array<std::pair<std::once_flag, std::vector<Real>>, 10 * points_a_unit + 1> series;
  const long index = std::lround(x.toDouble() * points_a_unit);
  const double centre = static_cast<double>(index) / points_a_unit;
  std::vector<Real>& c = series.at(index).second;
  std::call_once(series.at(index).first, [&] {
    // The coefficients follow from y' = 2xy − 2/√π.
    c.push_back(exp(real(centre * centre)) * mpfr::erfc(real(centre)));
    c.push_back(2 * centre * c[0] - 2 / sqrt(pi()));
    for (int k = 2; k < terms; ++k) {
      c.push_back(2 * (centre * c[k - 1] + c[k - 2]) / k);
    }
  });
  const Real offset = x - centre;
  Real sum = c.back();
  for (int k = terms - 2; k >= 0; --k) {
    sum *= offset;
    sum += c[k];
  }
  return sum;
}

Real erfcx_of(const Real& x) {
  if (x >= 10) {
    const Real step = -1 / (2 * sqr(x));
    return sum_series(1 / (x * sqrt(pi())), [&](int k) { return step * (2 * k - 1); });
  }
  if (x <= -slow_erfc) {
    return 2 * exp(sqr(x)) - erfcx_of(-x);
  }
  return x >= slow_erfc ? erfcx_by_taylor_series(x) : exp(sqr(x)) * mpfr::erfc(x);
}

Real erfc_of(const Real& x) {
  if (x <= -slow_erfc && x > -10) {
    return 2 - erfc_of(-x);
  }
  return x >= slow_erfc ? erfcx_of(x) * exp(-sqr(x)) : mpfr::erfc(x);
}

Real normcdf_of(const Real& x) { return erfc_of(-x / sqrt(real(2.0))) / 2; }

/// The x with erf x = p, where tail = 1 − |p|. Newton's method in double gives 15 digits, and one
/// step in MPFR doubles them.
Real inverse_erf(const Real& p, const Real& tail) {
  if (!(tail > 0) || p == 0) {
    return tail == 0 ? p * HUGE_VAL : tail > 0 ? p : real(std::nan(""));
  }
  const bool central = tail > 0.5;
  const double target = central ? abs(p).toDouble() : tail.toDouble();
  double x = central ? target : std::sqrt(-std::log(target));
  for (int step = 0; step < 10; ++step) {
    const double slope = M_2_SQRTPI * std::exp(-x * x);
    x += (central ? target - std::erf(x) : std::log(std::erfc(x) / target) * std::erfc(x)) / slope;
  }
  const Real seed = real(x);
  const Real miss = central ? abs(p) - erf(seed) : erfc_of(seed) - tail;
  return copysign(seed + miss * exp(sqr(seed)) * sqrt(pi()) / 2, p);
}

Real inverse_erf_of_tail(const Real& p, const Real& y) { return inverse_erf(p, y > 1 ? 2 - y : y); }

Real bessel_i(int order, const Real& x) {
  if (!(abs(x) < 100)) {
    return (order == 0 ? abs(x) : x) * HUGE_VAL;  // far beyond the floats
  }
  const Real quarter_square = sqr(x) / 4;
  return sum_series(order == 0 ? real(1.0) : x / 2,
                    [&](int k) { return quarter_square / (k * (k + order)); });
}

/// Values are followed only as far as 2^±saturation_exponent, beyond Reference::exact's limits.
constexpr int saturation_exponent = 1100;

/// F(order), from F(0) and F(1). Where it is stable, the recurrence is far faster than MPFR's own jn
/// and yn.
Real recur_upward(long order, const Real& x, Real previous, Real current) {
  const Real step = 2 / x;
  Real product = step;
  // Y only grows in magnitude once it is that large.
  for (long k = 1; k < order && current.get_exp() < saturation_exponent; ++k) {
    product = step;
    product *= k;
    product *= current;
    previous -= product;
    mpfr_neg(previous.mpfr_ptr(), previous.mpfr_srcptr(), MPFR_RNDN);
    swap(previous, current);
  }
  return order == 0 ? previous : current;
}

/// Jn(x), for x > 0 and finite. Above x the orders follow from the continued fraction for
/// J(k)/J(k − 1), which needs 12·∛order further terms for 2^-110.
Real compute_jn(long order, const Real& x) {
  if (x >= order) {
    return recur_upward(order, x, besselj0(x), besselj1(x));
  }
  // Kapteyn's inequality (DLMF 10.14.5).
  const double z = x.toDouble() / static_cast<double>(order);
  const double w = std::sqrt(1 - z * z);
  if (static_cast<double>(order) * (std::log((1 + w) / z) - w) > saturation_exponent * M_LN2) {
    return ldexp(real(1.0), -saturation_exponent);
  }
  const long turning = x.toLong(MPFR_RNDD);
  Real value = recur_upward(turning, x, besselj0(x), besselj1(x));
  Real ratio = real(0.0);
  for (long k = order + 32 + 13 * std::lround(std::cbrt(order)); k > turning; --k) {
    ratio = 1 / (2 * k / x - ratio);
    if (k <= order) {
      value *= ratio;
    }
  }
  return value;
}

Real softplus_of(const Real& x) { return x > 0 ? x + log1p(exp(-x)) : log1p(exp(x)); }
Real sigmoid_of(const Real& x) { return 1 / (1 + exp(-x)); }

/// x·share, and its limit at −inf.
Real gated(const Real& x, const Real& share) { return isinf(x) && x < 0 ? real(-0.0) : x * share; }

}  // namespace

// Defines a formula from its expression in `x`, the first argument, and `all`, every one.
#define SIMT_MATH_FORMULA(name, ...)                                       \
  int name(mpfr_ptr result, const mpfr_srcptr* all, mpfr_rnd_t rounding) { \
    const Real x = real(all[0]);                                           \
    return give(result, __VA_ARGS__, rounding);                            \
  }

SIMT_MATH_FORMULA(rsqrt, 1 / sqrt(x))
SIMT_MATH_FORMULA(rcbrt, 1 / cbrt(x))
SIMT_MATH_FORMULA(rhypot, 1 / norm_of(all, 2))
SIMT_MATH_FORMULA(norm3d, norm_of(all, 3))
SIMT_MATH_FORMULA(rnorm3d, 1 / norm_of(all, 3))
SIMT_MATH_FORMULA(norm4d, norm_of(all, 4))
SIMT_MATH_FORMULA(rnorm4d, 1 / norm_of(all, 4))

SIMT_MATH_FORMULA(erfc, erfc_of(x))
SIMT_MATH_FORMULA(erfcx, erfcx_of(x))
SIMT_MATH_FORMULA(erfinv, inverse_erf(x, 1 - abs(x)))
SIMT_MATH_FORMULA(erfcinv, inverse_erf_of_tail(1 - x, x))
SIMT_MATH_FORMULA(normcdf, normcdf_of(x))
SIMT_MATH_FORMULA(normcdfinv, sqrt(real(2.0)) * inverse_erf_of_tail(2 * x - 1, 2 * x))
SIMT_MATH_FORMULA(bessel_i0, bessel_i(0, x))
SIMT_MATH_FORMULA(bessel_i1, bessel_i(1, x))

SIMT_MATH_FORMULA(sigmoid, sigmoid_of(x))
SIMT_MATH_FORMULA(logsigmoid, -softplus_of(-x))
SIMT_MATH_FORMULA(softplus, softplus_of(x))
SIMT_MATH_FORMULA(silu, gated(x, sigmoid_of(x)))
SIMT_MATH_FORMULA(gelu, gated(x, normcdf_of(x)))
// (1 + tanh u)/2 is the sigmoid of 2u, which does not cancel.
SIMT_MATH_FORMULA(gelu_tanh,
                  gated(x, sigmoid_of(2 * sqrt(2 / pi()) * (x + x * x * x * 44715 / 1000000))))
SIMT_MATH_FORMULA(mish, gated(x, tanh(softplus_of(x))))

int lgamma(mpfr_ptr result, const mpfr_srcptr* x, mpfr_rnd_t rounding) {
  int sign = 0;
  return mpfr_lgamma(result, &sign, x[0], rounding);
}

int jn(mpfr_ptr result, const mpfr_srcptr* all, mpfr_rnd_t rounding) {
  const long order = mpfr_get_si(all[0], MPFR_RNDN);
  const Real a = abs(real(all[1]));
  const Real value = mpfr_regular_p(all[1]) != 0 ? compute_jn(std::labs(order), a)
                     : isnan(a)                  ? a
                                                 : real(order == 0 && a == 0 ? 1.0 : 0.0);
  const bool is_negated = order % 2 != 0 && (order < 0) != (mpfr_signbit(all[1]) != 0);
  return give(result, is_negated ? -value : value, rounding);
}

int yn(mpfr_ptr result, const mpfr_srcptr* all, mpfr_rnd_t rounding) {
  const long order = mpfr_get_si(all[0], MPFR_RNDN);
  const Real x = real(all[1]);
  // At zero, infinity and outside the domain, every order has the value of order 0.
  const Real value = x > 0 && isfinite(x)
                         ? recur_upward(std::labs(order), x, bessely0(x), bessely1(x))
                         : bessely0(x);
  return give(result, order % 2 != 0 && order < 0 ? -value : value, rounding);
}

}  // namespace simt_math::verify::composed
