// Judges a few thousand results at once against estimates. A sweep spends its time here.
#pragma once

#include "verify/sweep/extremes.hpp"
#include "verify/sweep/histogram.hpp"
#include "verify/sweep/ruler.hpp"

namespace simt_math::verify {

/// Results of consecutive inputs within one piece, and their exact values.
struct Tile {
  static constexpr int capacity = Curve::longest_fill;

  const Piece& piece;
  Ruler ruler;
  const float* results = nullptr;
  const double* exact = nullptr;
  int count = 0;
  /// The exact value at zero, if the arguments are subnormals that the rules let be read so.
  const double* exact_if_flushed = nullptr;

  /// The error that a result would have in this place.
  [[nodiscard]] SIMT_MATH_INLINE double error(int index, double result) const {
    const double own = ruler.error(result, exact[index]);
    return exact_if_flushed == nullptr ? own
                                       : std::min(own, ruler.error(result, *exact_if_flushed));
  }
  [[nodiscard]] Flaw flaw(int index) const {
    return static_cast<Flaw>(
        ruler.flaw(error(index, results[index]), results[index], exact[index]));
  }
};

/// How far an estimated error can be from the true one, for an exact value of at most
/// `magnitude_in_ulp`.
inline double get_error_uncertainty(double error, double magnitude_in_ulp = 0x1p24) {
  return estimate_tolerance * (magnitude_in_ulp + error);
}

struct alignas(64) Doubles : std::array<double, Tile::capacity> {};

enum Measure : std::uint8_t { in_ulp, absolute, relative };
inline constexpr std::array all_measures = {in_ulp, absolute, relative};

/// Some of a tile's results: how many, and the indices of the first and the last.
struct Some {
  int count = 0;
  int first = 0;
  int last = 0;
};

struct TileSummary {
  /// No error is larger, by each Measure; −1 if every result is a wrong special value.
  std::array<double, all_measures.size()> largest = {-1, -1, -1};
  std::array<int, std::tuple_size_v<Histogram>> histogram = {};
  int correctly_rounded = 0;
  std::array<Some, special_flaw_count> flaws = {};
};

/// `extremes` are those of the results, or of a batch that holds them.
TileSummary judge_tile(const Tile& tile, const Extremes& extremes);

/// The summary of `count` results that are all as the tile's first.
TileSummary judge_as_first(const Tile& tile, int count);

/// Whether every result has the bits of its exact value.
bool all_exact(const Tile& tile);

/// Each result's error, or −1 for a wrong special value.
void errors_of(const Tile& tile, Measure measure, double* errors);

/// The index of the first of the largest errors.
int first_largest(const double* errors, int count);

}  // namespace simt_math::verify
