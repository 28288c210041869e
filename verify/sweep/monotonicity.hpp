// Counts the steps from one float to the next at which a result moves against its exact value.
#pragma once

#include <optional>

#include "verify/sweep/findings.hpp"
#include "verify/sweep/subject.hpp"
#include "verify/sweep/tile.hpp"

namespace simt_math::verify {

/// Takes the results of a function of one argument in the order of their inputs' bits.
class Monotonicity {
 public:
  Monotonicity(const Subject& subject, Tally& breaks) : subject_(subject), breaks_(breaks) {}

  /// One more result. The first has no step before it.
  void add(std::uint32_t input, float result, double exact, const Piece* piece = nullptr);
  /// If `alike`, the results are all the same. A constant piece may give its first value only.
  void add(std::uint32_t first_input, const Tile& tile, bool alike);
  /// A piece's inputs whose steps a device has counted. Only the results at the ends are known.
  void add(const Piece& piece, Span inputs, float first, float last, int breaks);

 private:
  struct Point {
    std::uint32_t input;
    float result;
    double exact;
    const Piece* piece;
  };

  /// The piece's slope; for a constant one, what MPFR sees with more bits than an estimate has.
  int slope_of(const Piece& piece);

  const Subject& subject_;
  Tally& breaks_;
  std::optional<Point> previous_;
  const Piece* asked_about_ = nullptr;
  int answer_ = 0;
};

}  // namespace simt_math::verify
