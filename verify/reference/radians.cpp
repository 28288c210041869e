// A float is its binade's start, plus a coarse and a fine multiple of its ULP. Its sine and cosine
// follow by angle addition, to about 2^-52 absolute. Near a zero that is too little: the sum is
// repeated in long double, and nearer still MPFR is asked.
#include "verify/reference/radians.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <mutex>
#include <simt_math/lane/derived.hpp>
#include <vector>

#include "verify/reference/big_float.hpp"
#include "verify/reference/references.hpp"

namespace simt_math::verify {
namespace {

constexpr int fine_bits = 12;
constexpr double near_zero = 0x1p-10;
constexpr double nearer_zero = std::numeric_limits<long double>::epsilon() * 0x1p45;

using Rotation = std::complex<long double>;

Rotation rotation_by_power_of_two(int exponent) {
  BigFloat angle;
  BigFloat sine(128);
  BigFloat cosine(128);
  mpfr_set_si_2exp(angle, 1, exponent, MPFR_RNDN);
  mpfr_sin_cos(sine, cosine, angle, MPFR_RNDN);
  return {mpfr_get_ld(cosine, MPFR_RNDN), mpfr_get_ld(sine, MPFR_RNDN)};
}

/// start + j·2^exponent, for each j of so many bits. Each is a product of at most 13 of MPFR's
/// rotations, in long double.
struct Angles {
  std::vector<double> cosine;
  std::vector<double> sine;
  /// What rounding to double took from each.
  std::vector<std::complex<float>> lost;

  [[nodiscard]] Rotation at(std::uint32_t j) const {
    return Rotation(cosine[j], sine[j]) + Rotation(lost[j]);
  }

  void make(Rotation start, int exponent, int bits) {
    std::vector<Rotation> rotations = {start};
    for (int bit = 0; bit < bits; ++bit) {
      const Rotation step = rotation_by_power_of_two(exponent + bit);
      for (int j = 0; j < 1 << bit; ++j) {
        rotations.push_back(rotations[j] * step);
      }
    }
    for (const Rotation& rotation : rotations) {
      cosine.push_back(static_cast<double>(rotation.real()));
      sine.push_back(static_cast<double>(rotation.imag()));
      lost.emplace_back(rotation - Rotation(cosine.back(), sine.back()));
    }
  }
};

struct Binade {
  std::once_flag made;
  Angles coarse;
  Angles fine;
};

const Binade& tables_for(float x) {
  static std::array<Binade, lane::exponent_bias + 1> binades;
  const int exponent = std::ilogb(x);
  Binade& binade = binades[exponent];
  std::call_once(binade.made, [&] {
    const int ulp = exponent - lane::fraction_width;
    binade.coarse.make(rotation_by_power_of_two(exponent), ulp + fine_bits,
                       lane::fraction_width - fine_bits);
    binade.fine.make(1, ulp, fine_bits);
  });
  return binade;
}

/// exact[i] = value(cos |x|, sin |x|, |x|), times `parity` where x is negative.
template <class Value>
SIMT_MATH_INLINE void fill(Span inputs, double* exact, double parity, Value value) {
  const Binade& binade = tables_for(float_of(inputs.first));
  const double factor = (inputs.first & sign_bit) == 0 ? 1 : parity;
  for (std::uint32_t done = 0; done < inputs.count;) {
    const std::uint32_t bits = (inputs.first + done) & ~sign_bit;
    const std::uint32_t high = (bits & lane::fraction_field) >> fine_bits;
    const std::uint32_t low = bits % (1U << fine_bits);
    const std::uint32_t count = std::min(inputs.count - done, (1U << fine_bits) - low);
    const double c = binade.coarse.cosine[high];
    const double s = binade.coarse.sine[high];
    const double* const cosine = &binade.fine.cosine[low];
    const double* const sine = &binade.fine.sine[low];
    double* const out = exact + done;
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) {
      const float x = float_of(bits + static_cast<std::uint32_t>(i));
      out[i] = factor * value(c * cosine[i] - s * sine[i], s * cosine[i] + c * sine[i], x);
    }
    done += count;
  }
}

/// As `fill`, and then again more closely for the inputs near a zero or a pole. `is_near(exact, x,
/// limit)` is 1 if the angle is within about `limit` of one, and otherwise 0.
template <class Value, class IsNear>
SIMT_MATH_INLINE void fill_closely(Span inputs, double* exact, double parity,
                                   const Reference& reference, Value value, IsNear is_near) {
  fill(inputs, exact, parity, value);
  const auto count_near = [=](std::uint32_t first, std::uint32_t end,
                              double limit) __attribute__((always_inline)) {
    std::int64_t count = 0;
    for (std::size_t i = first; i < end; ++i) {
      count += is_near(exact[i], float_of(inputs.first + static_cast<std::uint32_t>(i)), limit);
    }
    return count;
  };
  constexpr std::uint32_t group = 64;
  for (std::uint32_t first = 0; first < inputs.count; first += group) {
    const std::uint32_t end = std::min(first + group, inputs.count);
    const bool any_near = count_near(first, end, near_zero) != 0;
    for (std::uint32_t i = first; any_near && i < end; ++i) {
      const float x = float_of(inputs.first + i);
      if (count_near(i, i + 1, near_zero) == 0) {
        continue;
      }
      const Binade& binade = tables_for(x);
      const std::uint32_t steps = bits_of(x) & lane::fraction_field;
      const Rotation sum =
          binade.coarse.at(steps >> fine_bits) * binade.fine.at(steps % (1U << fine_bits));
      exact[i] = count_near(i, i + 1, nearer_zero) != 0
                     ? reference.exact({x})
                     : (x < 0 ? parity : 1) *
                           static_cast<double>(value(sum.real(), sum.imag(), std::abs(x)));
    }
  }
}

/// For a `value` of the cosine and sine alone.
template <class Value>
SIMT_MATH_INLINE void fill_trigonometric(Span inputs, double* exact, double parity,
                                         const Reference& reference, Value value) {
  fill_closely(
      inputs, exact, parity, reference,
      [&](auto cosine, auto sine, float) { return value(cosine, sine); },
      [](double y, float, double limit) __attribute__((always_inline)) {
        return (std::abs(y) < limit ? 1 : 0) + (std::abs(y) > 1 / limit ? 1 : 0);
      });
}

/// The coefficients of Hankel's P and Q (DLMF 10.17.3), interleaved.
template <class Real, int TermCount>
constexpr std::array<Real, TermCount> make_hankel_coefficients(int order) {
  std::array<Real, TermCount> terms = {1};
  for (int k = 1; k < TermCount; ++k) {
    const Real factor = (Real{4} * order * order - (2 * k - 1) * (2 * k - 1)) / (8 * k);
    terms[k] = terms[k - 1] * (k % 2 == 0 ? -factor : factor);
  }
  return terms;
}

/// `TermCount` terms serve in double. In long double, 24 reach 2^-68 of the amplitude from 32 on.
template <int Order, bool SecondKind, int TermCount>
struct HankelExpansion {
  template <class Real>
  SIMT_MATH_INLINE Real operator()(Real cosine, Real sine, float x) const {
    constexpr int term_count = std::is_same_v<Real, double> ? TermCount : 24;
    constexpr auto terms = make_hankel_coefficients<Real, term_count>(Order);
    const Real reciprocal = 1 / Real{x};
    Real p = 0;
    Real q = 0;
#pragma GCC unroll 8
    for (int k = term_count - 2; k >= 0; k -= 2) {
      p = p * (reciprocal * reciprocal) + terms[k];
      q = q * (reciprocal * reciprocal) + terms[k + 1];
    }
    q *= reciprocal;
    // √2 times the cosine and sine of x − (2·order + 1)·π/4.
    const Real c = Order == 0 ? cosine + sine : sine - cosine;
    const Real s = Order == 0 ? sine - cosine : -sine - cosine;
    return std::sqrt(reciprocal * M_1_PI) * (SecondKind ? p * s + q * c : p * c - q * s);
  }
};

template <int Order, bool SecondKind>
SIMT_MATH_INLINE void fill_bessel(Span inputs, double* exact, const Reference& reference) {
  const double parity = 1 - 2 * Order;
  const auto is_near = [](double y, float x, double limit) __attribute__((always_inline)) {
    return y * y * std::abs(x) < limit * limit * M_2_PI ? 1 : 0;
  };
  // Either count truncates below 2^-56 of the amplitude.
  if (std::abs(float_of(inputs.first)) < 0x1p14f) {
    fill_closely(inputs, exact, parity, reference, HankelExpansion<Order, SecondKind, 16>{},
                 is_near);
  } else {
    fill_closely(inputs, exact, parity, reference, HankelExpansion<Order, SecondKind, 4>{},
                 is_near);
  }
}

enum class Wave : std::uint8_t { cos, sin, tan, j0, j1, y0, y1 };

SIMT_MATH_WIDEST_VECTORS void fill_wave(Wave wave, Span inputs, double* exact) {
  switch (wave) {
    case Wave::cos:
      return fill_trigonometric(inputs, exact, 1, references::cosf, [](auto c, auto) { return c; });
    case Wave::sin:
      return fill_trigonometric(inputs, exact, -1, references::sinf,
                                [](auto, auto s) { return s; });
    case Wave::tan:
      return fill_trigonometric(inputs, exact, -1, references::tanf,
                                [](auto c, auto s) { return s / c; });
    case Wave::j0:
      return fill_bessel<0, false>(inputs, exact, references::j0f);
    case Wave::j1:
      return fill_bessel<1, false>(inputs, exact, references::j1f);
    case Wave::y0:
      return fill_bessel<0, true>(inputs, exact, references::y0f);
    case Wave::y1:
      return fill_bessel<1, true>(inputs, exact, references::y1f);
  }
}

}  // namespace

void fill_cos(Span inputs, double* exact) { fill_wave(Wave::cos, inputs, exact); }
void fill_sin(Span inputs, double* exact) { fill_wave(Wave::sin, inputs, exact); }
void fill_tan(Span inputs, double* exact) { fill_wave(Wave::tan, inputs, exact); }
void fill_j0(Span inputs, double* exact) { fill_wave(Wave::j0, inputs, exact); }
void fill_j1(Span inputs, double* exact) { fill_wave(Wave::j1, inputs, exact); }
void fill_y0(Span inputs, double* exact) { fill_wave(Wave::y0, inputs, exact); }
void fill_y1(Span inputs, double* exact) { fill_wave(Wave::y1, inputs, exact); }

}  // namespace simt_math::verify
