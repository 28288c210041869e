#include "verify/reference/curve.hpp"

#include <algorithm>
#include <cmath>

namespace simt_math::verify {
namespace {

constexpr int node_count = Piece::max_degree + 1;
using Values = std::array<double, node_count>;

// A fit is checked at some points only, so it must pass there with room to spare.
constexpr double check_tolerance = estimate_tolerance / 4;

// Below this a fit would call MPFR about as often as the span has inputs.
constexpr std::uint32_t smallest_fit = 32;

/// Chebyshev points of a span, as offsets. The even ones, which include both ends, are the nodes;
/// the odd ones lie where the error of interpolation peaks, and are the checks.
std::uint32_t probe_offset(Span span, int probe) {
  const double angle = M_PI * probe / (2 * Piece::max_degree);
  return static_cast<std::uint32_t>(std::lround((1 - std::cos(angle)) / 2 * (span.count - 1)));
}

double variable_step(Span span) { return 2.0 / (span.count - 1); }
double variable_at(Span span, std::uint32_t offset) { return offset * variable_step(span) - 1; }

/// The linear term's sign, if it outweighs the others' slopes all over [−1, 1].
int steady_slope(const Values& coefficients) {
  double others = 0;
  for (int power = 2; power < node_count; ++power) {
    others += power * std::abs(coefficients[power]);
  }
  return std::abs(coefficients[1]) > others ? (coefficients[1] > 0 ? 1 : -1) : 0;
}

/// The polynomial through the points, by divided differences, in powers of the variable.
Values interpolate(const Values& t, Values y) {
  for (int order = 1; order < node_count; ++order) {
    for (int i = node_count - 1; i >= order; --i) {
      y[i] = (y[i] - y[i - 1]) / (t[i] - t[i - order]);
    }
  }
  for (int node = node_count - 2; node >= 0; --node) {
    for (int i = node; i < node_count - 1; ++i) {
      y[i] -= t[node] * y[i + 1];
    }
  }
  return y;
}

template <int Degree>
[[gnu::always_inline]] inline double horner(const Values& coefficients, double t) {
  double sum = coefficients[Degree];
#pragma GCC unroll 8
  for (int i = Degree - 1; i >= 0; --i) {
    sum = sum * t + coefficients[i];
  }
  return sum;
}

/// Zeroes the highest terms that add nothing on [−1, 1], and returns the degree that is left.
int trimmed(Values& coefficients) {
  int degree = Piece::max_degree;
  while (degree > 1 &&
         std::abs(coefficients[degree]) < std::abs(coefficients[0]) * check_tolerance / 32) {
    coefficients[degree--] = 0;
  }
  return degree;
}

/// The same polynomial in the variable (t − centre)/radius.
Values recentred(Values coefficients, double centre, double radius) {
  double power = 1;
#pragma GCC unroll 8
  for (int done = 0; done < node_count; ++done) {
#pragma GCC unroll 8
    for (int i = node_count - 2; i >= done; --i) {
      coefficients[i] += centre * coefficients[i + 1];
    }
    coefficients[done] *= power;
    power *= radius;
  }
  return coefficients;
}

// A group's offsets stay in registers, which takes fewer operations than counting and converting.
template <int Degree>
[[gnu::always_inline]] inline void evaluate(const Values coefficients, std::size_t count,
                                            double* exact) {
  constexpr int group = 32;
  constexpr double step = 2.0 / Curve::longest_fill;
  std::size_t done = 0;
  for (double start = -1; done + group <= count; done += group, start += group * step) {
#pragma omp simd simdlen(group)
    for (int i = 0; i < group; ++i) {
      exact[done + i] = horner<Degree>(coefficients, start + i * step);
    }
  }
  for (; done < count; ++done) {
    exact[done] = horner<Degree>(coefficients, static_cast<double>(done) * step - 1);
  }
}

// A tile is so small a part of most pieces that half the degree serves it.
SIMT_MATH_WIDEST_VECTORS void evaluate_polynomial(const Piece& piece, Span inputs, double* exact) {
  constexpr std::uint32_t half = Curve::longest_fill / 2;
  if (piece.span.count < Curve::longest_fill) {
    for (std::uint32_t i = 0; i < inputs.count; ++i) {
      exact[i] = piece.at(inputs.first + i);
    }
    return;
  }
  Values local =
      recentred(piece.coefficients, variable_at(piece.span, inputs.first - piece.span.first + half),
                half * variable_step(piece.span));
  const int degree = trimmed(local);
  if (degree == 1) {
    evaluate<1>(local, inputs.count, exact);
  } else if (degree <= 3) {
    evaluate<3>(local, inputs.count, exact);
  } else {
    evaluate<Piece::max_degree>(local, inputs.count, exact);
  }
}

/// Whether a judge could tell no difference: the same sign and ULP, and all but the same value.
bool indistinguishable(double a, double b) {
  if (!std::isnormal(a) || !std::isnormal(b)) {
    return (std::isnan(a) && std::isnan(b)) || (a == b && std::signbit(a) == std::signbit(b));
  }
  const auto binade = [](double x) { return (bit_cast<std::uint64_t>(x) - 1) >> 52; };
  return binade(a) == binade(b) && std::abs(a - b) <= check_tolerance * std::abs(a);
}

}  // namespace

double Curve::value_at(std::uint32_t bits) const {
  // Saturating makes the stretches that overflow or underflow constant.
  const double value = reference_.for_fit(line_.at(bits));
  return std::isnormal(value) ? std::copysign(std::clamp(std::abs(value), 0x1p-180, 0x1p130), value)
                              : value;
}

bool Curve::try_fit(Piece& piece) const {
  const Span span = piece.span;
  Values t{};
  Values y{};
  for (int node = 0; node < node_count; ++node) {
    const std::uint32_t offset = probe_offset(span, 2 * node);
    t[node] = variable_at(span, offset);
    y[node] = value_at(span.first + offset);
  }
  const auto holds_at_checks = [&](auto holds) {
    for (int probe = 1; probe < 2 * Piece::max_degree; probe += 2) {
      const std::uint32_t offset = probe_offset(span, probe);
      if (!holds(variable_at(span, offset), value_at(span.first + offset))) {
        return false;
      }
    }
    return true;
  };

  const auto like_first = [&](double value) { return indistinguishable(y[0], value); };
  if (std::all_of(y.begin(), y.end(), like_first)) {
    piece.kind = Piece::Kind::constant;
    piece.coefficients[0] = y[0];
    return holds_at_checks([&](double /*t*/, double value) { return like_first(value); });
  }

  // Values within a factor of two share a sign, and are neither zero, infinite nor NaN.
  const auto near_first = [&](double value) { return value / y[0] > 0.5 && value / y[0] < 2; };
  if (!std::all_of(y.begin(), y.end(), near_first)) {
    return false;
  }
  const double size = std::abs(y[0]);
  piece.kind = Piece::Kind::polynomial;
  piece.ordinary = size > 0x1p-123 && size < 0x1p125;
  piece.coefficients = interpolate(t, y);
  trimmed(piece.coefficients);
  piece.slope = steady_slope(piece.coefficients);
  return holds_at_checks([&](double at, double value) {
    const double estimate = horner<Piece::max_degree>(piece.coefficients, at);
    return std::abs(estimate - value) <= check_tolerance * std::abs(value);
  });
}

void Curve::subdivide(Span span, std::vector<Piece>& pieces) const {
  Piece piece{span};
  if (span.count < smallest_fit || try_fit(piece)) {
    pieces.push_back(piece);
    return;
  }
  const std::uint32_t half = span.count / 2;
  subdivide({span.first, half}, pieces);
  subdivide({span.first + half, span.count - half}, pieces);
}

std::vector<Piece> Curve::fit(Span span) const {
  const float magnitude = std::abs(float_of(span.first));
  if (reference_.identity.covers(float_of(span.first))) {
    Piece whole{span, Piece::Kind::identity};
    whole.ordinary = reference_.identity.ordinary;
    return {whole};
  }
  std::vector<Piece> pieces;
  // Zero and infinity have rules of their own, which only a direct piece applies.
  if (magnitude == 0 || std::isinf(magnitude)) {
    pieces.push_back(Piece{{span.first, 1}});
    span = {span.first + 1, span.count - 1};
  }
  if (span.count != 0) {
    subdivide(span, pieces);
  }
  return pieces;
}

void Curve::fill(const Piece& piece, Span inputs, double* exact) const {
  switch (piece.kind) {
    case Piece::Kind::constant:
      std::fill_n(exact, inputs.count, piece.coefficients[0]);
      break;
    case Piece::Kind::polynomial:
      evaluate_polynomial(piece, inputs, exact);
      break;
    case Piece::Kind::identity:
      reference_.identity.fill(inputs, exact);
      break;
    case Piece::Kind::direct:
      for (std::uint32_t i = 0; i < inputs.count; ++i) {
        exact[i] = value_at(inputs.first + i);
      }
      break;
  }
}

}  // namespace simt_math::verify
