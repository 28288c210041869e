// The reference of each function in function_list.hpp, under the function's name.
#pragma once

#include "verify/reference/composed.hpp"
#include "verify/reference/exact_operations.hpp"
#include "verify/reference/half_turns.hpp"
#include "verify/reference/radians.hpp"
#include "verify/reference/reference.hpp"

namespace simt_math::verify::references {

inline int fused(mpfr_ptr result, const mpfr_srcptr* x, mpfr_rnd_t rounding) {
  return mpfr_fma(result, x[0], x[1], x[2], rounding);
}

inline int times_power_of_two(mpfr_ptr result, const mpfr_srcptr* x, mpfr_rnd_t rounding) {
  return mpfr_mul_2si(result, x[0], mpfr_get_si(x[1], MPFR_RNDN), rounding);
}

/// At −inf MPFR's J1 is +0; an odd function has −0.
inline int odd_j1(mpfr_ptr result, const mpfr_srcptr* x, mpfr_rnd_t rounding) {
  const int ternary = mpfr_j1(result, x[0], rounding);
  if (mpfr_inf_p(x[0]) != 0) {
    mpfr_copysign(result, result, x[0], rounding);
  }
  return ternary;
}

/// A negative base has values at whole exponents only.
inline bool power_is_smooth(const Arguments& fixed, int axis) {
  return axis == 0 || !std::signbit(fixed[0]);
}

/// Jn and Yn have zeros once |x| passes the order. Their bound of 4 + |n| ULP becomes 4 units.
inline constexpr ErrorScale bessel_order_scale{
    "1 + |n|/4 ULP. Where the function oscillates, |x| > max(|n|, 1/2), the error is absolute: a "
    "value below the amplitude sqrt(2/(pi |x|)) has the float spacing of that amplitude",
    [](const Arguments& x) {
      const double magnitude = std::abs(x[1]);
      const bool oscillates = magnitude > std::max(std::abs(x[0]), 0.5f);
      return oscillates ? std::sqrt(M_2_PI / magnitude) : 0;
    },
    [](const Arguments& x) { return 1 + std::abs(x[0]) / 4.0; }};

struct NamedResult {
  const char* name;
  Reference reference;
};
using TwoResults = std::array<NamedResult, 2>;

// Trigonometric
inline constexpr Reference sinf{mpfr_sin, by_radians(fill_sin)};
inline constexpr Reference cosf{mpfr_cos, by_radians(fill_cos)};
inline constexpr Reference tanf{mpfr_tan, by_radians(fill_tan)};
inline constexpr TwoResults sincosf{{{"sin", sinf}, {"cos", cosf}}};
inline constexpr Reference sinpif{mpfr_sinpi, by_half_turns(fill_sinpi)};
inline constexpr Reference cospif{mpfr_cospi, by_half_turns(fill_cospi)};
inline constexpr Reference tanpif{mpfr_tanpi, by_half_turns(fill_tanpi)};
inline constexpr TwoResults sincospif{{{"sin", sinpif}, {"cos", cospif}}};
inline constexpr Reference asinf{mpfr_asin};
inline constexpr Reference acosf{mpfr_acos};
inline constexpr Reference atanf{mpfr_atan};
inline constexpr Reference asinpif{mpfr_asinpi};
inline constexpr Reference acospif{mpfr_acospi};
inline constexpr Reference atanpif{mpfr_atanpi};
inline constexpr Reference atan2f{mpfr_atan2};
inline constexpr Reference atan2pif{mpfr_atan2pi};

// Hyperbolic
inline constexpr Reference sinhf{mpfr_sinh};
inline constexpr Reference coshf{mpfr_cosh};
inline constexpr Reference tanhf{mpfr_tanh};
inline constexpr Reference asinhf{mpfr_asinh};
inline constexpr Reference acoshf{mpfr_acosh};
inline constexpr Reference atanhf{mpfr_atanh};

// Exponentials and logarithms
inline constexpr Reference expf{mpfr_exp};
inline constexpr Reference exp2f{mpfr_exp2};
inline constexpr Reference exp10f{mpfr_exp10};
inline constexpr Reference expm1f{mpfr_expm1};
inline constexpr Reference exp2m1f{mpfr_exp2m1};
inline constexpr Reference exp10m1f{mpfr_exp10m1};
inline constexpr Reference logf{mpfr_log};
inline constexpr Reference log2f{mpfr_log2};
inline constexpr Reference log10f{mpfr_log10};
inline constexpr Reference log1pf{mpfr_log1p};
inline constexpr Reference log2p1f{mpfr_log2p1};
inline constexpr Reference log10p1f{mpfr_log10p1};
inline constexpr Reference powf{mpfr_pow, {}, {}, power_is_smooth};

// Roots and norms
inline constexpr Reference sqrtf{mpfr_sqrt};
inline constexpr Reference rsqrtf{composed::rsqrt};
inline constexpr Reference cbrtf{mpfr_cbrt};
inline constexpr Reference rcbrtf{composed::rcbrt};
inline constexpr Reference hypotf{mpfr_hypot};
inline constexpr Reference rhypotf{composed::rhypot};
inline constexpr Reference norm3df{composed::norm3d};
inline constexpr Reference rnorm3df{composed::rnorm3d};
inline constexpr Reference norm4df{composed::norm4d};
inline constexpr Reference rnorm4df{composed::rnorm4d};
inline constexpr Reference normf = norm4df;
inline constexpr Reference rnormf = rnorm4df;

// Special
inline constexpr Reference erff{mpfr_erf};
inline constexpr Reference erfcf{mpfr_erfc, {}, {}, nullptr, 53, composed::erfc};
inline constexpr Reference erfcxf{composed::erfcx};
inline constexpr Reference erfinvf{composed::erfinv};
inline constexpr Reference erfcinvf{composed::erfcinv};
inline constexpr Reference normcdff{composed::normcdf};
inline constexpr Reference normcdfinvf{composed::normcdfinv};
inline constexpr Reference tgammaf{mpfr_gamma, by_half_turns(fill_tgamma, -1)};
inline constexpr Reference lgammaf{composed::lgamma, by_half_turns(fill_lgamma, -1)};
inline constexpr Reference j0f{mpfr_j0, by_radians(fill_j0, 32)};
inline constexpr Reference j1f{odd_j1, by_radians(fill_j1, 32)};
inline constexpr Reference y0f{mpfr_y0, by_radians(fill_y0, 32, 1)};
inline constexpr Reference y1f{mpfr_y1, by_radians(fill_y1, 32, 1)};
inline constexpr Reference jnf{composed::jn, {}, bessel_order_scale};
inline constexpr Reference ynf{composed::yn, {}, bessel_order_scale};
inline constexpr Reference cyl_bessel_i0f{composed::bessel_i0};
inline constexpr Reference cyl_bessel_i1f{composed::bessel_i1};

// Activations
inline constexpr Reference sigmoidf{composed::sigmoid};
inline constexpr Reference logsigmoidf{composed::logsigmoid};
inline constexpr Reference softplusf{composed::softplus};
inline constexpr Reference siluf{composed::silu};
inline constexpr Reference geluf{composed::gelu};
inline constexpr Reference gelu_tanhf{composed::gelu_tanh};
inline constexpr Reference mishf{composed::mish};

// Exact operations
inline constexpr Reference ceilf = exact::ceil;
inline constexpr Reference floorf = exact::floor;
inline constexpr Reference truncf = exact::trunc;
inline constexpr Reference roundf = exact::round;
inline constexpr Reference rintf = exact::rint;
inline constexpr Reference fabsf = exact::fabs;
inline constexpr Reference logbf = exact::logb;
inline constexpr Reference ilogbf = exact::ilogb;
inline constexpr Reference nearbyintf = rintf;
inline constexpr Reference isfinite = exact::isfinite;
inline constexpr Reference isinf = exact::isinf;
inline constexpr Reference isnan = exact::isnan;
inline constexpr Reference signbit = exact::signbit;
inline constexpr TwoResults lrintf{{{"low", exact::lrint_low}, {"high", exact::lrint_high}}};
inline constexpr TwoResults llrintf = lrintf;
inline constexpr TwoResults lroundf{{{"low", exact::lround_low}, {"high", exact::lround_high}}};
inline constexpr TwoResults llroundf = lroundf;
inline constexpr TwoResults modff{{{"fraction", exact::fraction}, {"whole", truncf}}};
inline constexpr TwoResults frexpf{
    {{"fraction", exact::frexp_fraction}, {"exponent", exact::frexp_exponent}}};
inline constexpr Reference copysignf{exact::general<exact::copysign>};
inline constexpr Reference fmaxf{exact::general<exact::fmax>};
inline constexpr Reference fminf{exact::general<exact::fmin>};
inline constexpr Reference clampf{exact::general<exact::clamp>};
inline constexpr Reference nextafterf{exact::general<exact::nextafter>};
inline constexpr Reference fdimf{mpfr_dim};
inline constexpr Reference fdividef{mpfr_div};
inline constexpr Reference fmaf{fused};
inline constexpr Reference fmodf{mpfr_fmod};
inline constexpr Reference remainderf{mpfr_remainder};
inline constexpr TwoResults remquof{
    {{"remainder", remainderf}, {"quotient", {exact::general<exact::remquo_quotient>}}}};
inline constexpr Reference ldexpf{times_power_of_two};
inline constexpr Reference scalbnf = ldexpf;
inline constexpr Reference scalblnf = ldexpf;

}  // namespace simt_math::verify::references
