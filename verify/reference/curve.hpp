// Exact values for runs of consecutive floats, from few calls of MPFR.
//
// Consecutive floats lie on a smooth curve. A span is halved until a polynomial through a few
// MPFR values agrees with further ones, which cuts it at poles, zeros, domain ends and thresholds.
#pragma once

#include <vector>

#include "verify/reference/reference.hpp"

namespace simt_math::verify {

/// How far, relative to the value, an estimate may be from it: at most 2^-17 ULP of a float.
inline constexpr double estimate_tolerance = 0x1p-41;

struct Piece {
  enum class Kind : std::uint8_t { constant, polynomial, identity, direct };
  static constexpr int max_degree = 6;

  Span span;
  Kind kind = Kind::direct;
  /// In a variable that runs from −1 to 1 across the span.
  std::array<double, max_degree + 1> coefficients = {};
  /// Every value has one sign, and lies well inside the normal floats.
  bool ordinary = false;
  /// 1 or −1 if the values rise or fall with the inputs' bits all across the span; else 0.
  int slope = 0;

  [[nodiscard]] SIMT_MATH_INLINE bool is_fitted() const {
    return kind == Kind::constant || kind == Kind::polynomial;
  }

  /// The value of a fitted piece at one of its inputs.
  [[nodiscard]] SIMT_MATH_INLINE double at(std::uint32_t bits) const {
    const double variable = (bits - span.first) * (2.0 / (span.count - 1)) - 1;
    double sum = coefficients[max_degree];
    for (int i = max_degree - 1; i >= 0; --i) {
      sum = sum * variable + coefficients[i];
    }
    return kind == Kind::constant ? coefficients[0] : sum;
  }

  /// An estimate may fall on the wrong side of a power of two.
  [[nodiscard]] bool is_estimate() const {
    return kind == Kind::polynomial || kind == Kind::identity;
  }
};

class Curve {
 public:
  static constexpr int longest_fill = 2048;

  Curve(const Reference& reference, const Line& line) : reference_(reference), line_(line) {}

  /// Pieces that cover the span, in order.
  [[nodiscard]] std::vector<Piece> fit(Span span) const;

  /// The values at `inputs`, at most `longest_fill` of the piece's. Magnitudes far outside the
  /// floats' range may saturate.
  void fill(const Piece& piece, Span inputs, double* exact) const;

 private:
  [[nodiscard]] double value_at(std::uint32_t bits) const;
  [[nodiscard]] bool try_fit(Piece& piece) const;
  void subdivide(Span span, std::vector<Piece>& pieces) const;

  Reference reference_;
  Line line_;
};

}  // namespace simt_math::verify
