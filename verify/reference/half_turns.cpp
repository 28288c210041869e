// From 2 on, x modulo 2 is a whole number of 2^-22, so it is the sum of a coarse and a fine angle,
// each from a table that MPFR fills. Zeros fall on coarse angles and come out exact. Beside one,
// the sum cancels 12 of a double's 53 bits at most.
#include "verify/reference/half_turns.hpp"

#include <cmath>
#include <limits>
#include <simt_math/lane/derived.hpp>
#include <vector>

#include "verify/reference/references.hpp"

namespace simt_math::verify {
namespace {

constexpr int fine_bits = 11;
constexpr int coarse_bits = 12;

struct Circle {
  std::vector<double> cosine;
  std::vector<double> sine;

  Circle(int bits, float step) {
    for (int i = 0; i < 1 << bits; ++i) {
      cosine.push_back(references::cospif.exact({static_cast<float>(i) * step}));
      sine.push_back(references::sinpif.exact({static_cast<float>(i) * step}));
    }
  }
};

/// exact[i] = value(cos πx, sin πx, x). Zeros have the signs that the standard gives them.
template <class Value>
void fill(Span inputs, double* exact, Value value) {
  static const Circle coarse(coarse_bits, 0x1p-11f);
  static const Circle fine(fine_bits, 0x1p-22f);

  const double sign = (inputs.first & sign_bit) == 0 ? 1 : -1;
  const std::uint32_t doublings =
      ((inputs.first & ~sign_bit) - bits_of(2.0f)) >> lane::fraction_width;
  for (std::uint32_t i = 0; i < inputs.count; ++i) {
    const std::uint32_t steps = ((inputs.first + i) << doublings) & lane::fraction_field;
    const std::uint32_t high = steps >> fine_bits;
    const std::uint32_t low = steps % (1U << fine_bits);
    const double cosine =
        coarse.cosine[high] * fine.cosine[low] - coarse.sine[high] * fine.sine[low];
    const double sine = coarse.sine[high] * fine.cosine[low] + coarse.cosine[high] * fine.sine[low];
    exact[i] = value(cosine + 0.0, (sine + 0.0) * sign, float_of(inputs.first + i));
  }
}

/// ln |Γ(x)| = ln(π/|sin πx|) − ln Γ(1 − x). The last term is the C library's, in double.
double reflected_log_gamma(double sine, double x) {
  int sign = 0;
  return std::log(M_PI / std::abs(sine)) - lgamma_r(1 - x, &sign);
}

/// The same with a relative error. The terms cancel beside the zeros, which floats resolve above
/// −16. The difference is then repeated in long double, and nearer still MPFR is asked.
double refine_log_gamma(double sine, float x) {
  const double estimate = reflected_log_gamma(sine, x);
  // The second term is for the cancellation in `sine`.
  if (x < -16 || std::abs(estimate) >= 0x1p-5 + 0x1p-18 / std::abs(sine)) {
    return estimate;
  }
  if (std::abs(estimate) < std::numeric_limits<long double>::epsilon() * 0x1p48) {
    return references::lgammaf.exact({x});
  }
  int sign = 0;
  const long double exact_sine = std::sin(M_PIl * (x - std::round(x)));
  return static_cast<double>(std::log(M_PIl / std::abs(exact_sine)) - lgammal_r(1.0L - x, &sign));
}

}  // namespace

void fill_cospi(Span inputs, double* exact) {
  fill(inputs, exact, [](double cosine, double, float) { return cosine; });
}

void fill_sinpi(Span inputs, double* exact) {
  fill(inputs, exact, [](double, double sine, float) { return sine; });
}

void fill_tanpi(Span inputs, double* exact) {
  fill(inputs, exact, [](double cosine, double sine, float) { return sine / cosine; });
}

void fill_lgamma(Span inputs, double* exact) {
  fill(inputs, exact, [](double, double sine, float x) { return refine_log_gamma(sine, x); });
}

void fill_tgamma(Span inputs, double* exact) {
  fill(inputs, exact, [](double, double sine, float x) {
    // Below −100 every value is far under the least float.
    const double magnitude = x < -100 ? 0x1p-180 : std::exp(reflected_log_gamma(sine, x));
    return sine == 0 ? std::nan("") : std::copysign(magnitude, sine);
  });
}

}  // namespace simt_math::verify
