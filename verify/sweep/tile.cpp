// Errors are compared as integers, which keeps their order and vectorises. For counting, each is
// cut down to a 16-bit key, so that one instruction compares 32 of them.
#include "verify/sweep/tile.hpp"

namespace simt_math::verify {
namespace {

using Keys = std::array<std::int16_t, Tile::capacity>;

SIMT_MATH_INLINE std::int64_t ordered(double error) { return bit_cast<std::int64_t>(error); }
SIMT_MATH_INLINE std::int16_t key_of(double error) {
  return static_cast<std::int16_t>(ordered(error) >> 48);
}
/// A factor that takes an error on an edge just below it, into the bin that it belongs to.
constexpr double just_below = 1 - 0x1p-53;

SIMT_MATH_INLINE int count_from(const Keys& keys, int count, std::int16_t least) {
  std::int16_t found = 0;
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) {
    found = static_cast<std::int16_t>(found + (keys[i] >= least ? 1 : 0));
  }
  return found;
}

/// Fills the bins from the largest error's down, until every result is counted.
SIMT_MATH_INLINE void count_bins(const Keys& keys, int count, int with_error,
                                 TileSummary& summary) {
  int counted = 0;
  for (std::size_t bin = bin_of(summary.largest[in_ulp]); bin > 0 && counted < with_error; --bin) {
    const int above = count_from(keys, count, key_of(histogram_edges[bin - 1]));
    summary.histogram[bin] = above - counted;
    counted = above;
  }
  summary.histogram[0] = with_error - counted;
}

/// Most tiles: no special case, one gap for all, and exact values that lie between the two ends'.
template <class Result>
SIMT_MATH_INLINE TileSummary judge_level_with(const Tile& tile, Result result) {
  const double first = tile.exact[0];
  const double scale = tile.ruler.inverse_gap(first);
  const double key_scale = scale * just_below;
  alignas(64) Keys keys;
  std::int64_t largest = 0;
  for (int i = 0; i < tile.count; ++i) {
    const double difference = std::abs(result(i) - tile.exact[i]);
    largest = std::max(largest, ordered(difference));
    keys[i] = key_of(difference * key_scale);
  }
  const auto difference = bit_cast<double>(largest);
  const double least = std::min(std::abs(first), std::abs(tile.exact[tile.count - 1]));
  TileSummary summary{{difference * scale, difference, Ruler::relative(difference, least)}};
  count_bins(keys, tile.count, tile.count, summary);
  summary.correctly_rounded = summary.histogram[0];
  return summary;
}

SIMT_MATH_WIDEST_VECTORS TileSummary judge_level(const Tile& tile) {
  if (std::isinf(tile.results[0])) {
    const double result = std::copysign(overflow, tile.results[0]);
    return judge_level_with(tile, [=](int) __attribute__((always_inline)) { return result; });
  }
  return judge_level_with(
      tile, [&](int i) __attribute__((always_inline)) { return double{tile.results[i]}; });
}

/// No special case, and normal exact values of any size.
SIMT_MATH_WIDEST_VECTORS TileSummary judge_ordinary(const Tile& tile) {
  const Ruler ruler = tile.ruler;
  alignas(64) Keys keys;
  std::int64_t ulps = 0;
  std::int64_t difference = 0;
  std::int64_t ratio = 0;
  for (int i = 0; i < tile.count; ++i) {
    const double off = std::abs(tile.results[i] - tile.exact[i]);
    const double error = off * ruler.inverse_gap(tile.exact[i]);
    ulps = std::max(ulps, ordered(error));
    difference = std::max(difference, ordered(off));
    ratio = std::max(ratio, ordered(off / std::abs(tile.exact[i])));
    keys[i] = key_of(error * just_below);
  }
  TileSummary summary{
      {bit_cast<double>(ulps), bit_cast<double>(difference), bit_cast<double>(ratio)}};
  count_bins(keys, tile.count, tile.count, summary);
  summary.correctly_rounded = summary.histogram[0];
  return summary;
}

/// Returns how many are correctly rounded.
SIMT_MATH_WIDEST_VECTORS int judge_each(const Tile& tile, double* __restrict errors) {
  const Ruler ruler = tile.ruler;
  std::int64_t correct = 0;
  for (int i = 0; i < tile.count; ++i) {
    const double strict = ruler.strict_error(tile.results[i], tile.exact[i]);
    correct += ordered(strict) <= ordered(0.5) ? 1 : 0;
    errors[i] = ruler.excused(strict, tile.results[i], tile.exact[i]);
  }
  if (tile.exact_if_flushed != nullptr) {
    const double at_zero = *tile.exact_if_flushed;
    for (int i = 0; i < tile.count; ++i) {
      const double other = ruler.error(tile.results[i], at_zero);
      errors[i] = other < errors[i] ? other : errors[i];
    }
  }
  return static_cast<int>(correct);
}

SIMT_MATH_WIDEST_VECTORS TileSummary judge_any(const Tile& tile) {
  const Ruler ruler = tile.ruler;
  alignas(64) std::array<double, Tile::capacity> errors;
  TileSummary summary;
  summary.correctly_rounded = judge_each(tile, errors.data());

  alignas(64) Keys keys;
  std::int64_t worst = 0;
  std::int64_t ulps = ordered(-1.0);
  std::int64_t difference = 0;
  std::int64_t ratio = 0;
  for (int i = 0; i < tile.count; ++i) {
    const double error = errors[i] < wrong_special ? errors[i] : -1;
    const double off = ruler.absolute(errors[i], tile.exact[i]);
    worst = std::max(worst, ordered(errors[i]));
    ulps = std::max(ulps, ordered(error));
    difference = std::max(difference, ordered(off));
    ratio = std::max(ratio, ordered(Ruler::relative(off, tile.exact[i])));
    keys[i] = key_of(error * just_below);
  }
  summary.largest = {bit_cast<double>(ulps), bit_cast<double>(difference), bit_cast<double>(ratio)};
  count_bins(keys, tile.count, count_from(keys, tile.count, 0), summary);

  if (ruler.flaw(bit_cast<double>(worst), 0, 1) != static_cast<int>(Flaw::none)) {
    for (int i = 0; i < tile.count; ++i) {
      keys[i] = static_cast<std::int16_t>(ruler.flaw(errors[i], tile.results[i], tile.exact[i]));
    }
    const int flawed = tile.count - count_from(keys, tile.count, special_flaw_count);
    int counted = 0;
    for (std::int16_t flaw = 0; flaw < special_flaw_count && counted < flawed; ++flaw) {
      const int up_to =
          tile.count - count_from(keys, tile.count, static_cast<std::int16_t>(flaw + 1));
      Some& some = summary.flaws[flaw] = {up_to - counted, 0, tile.count - 1};
      while (some.count != 0 && keys[some.first] != flaw) {
        ++some.first;
      }
      while (some.count != 0 && keys[some.last] != flaw) {
        --some.last;
      }
      counted = up_to;
    }
  }
  return summary;
}

SIMT_MATH_WIDEST_VECTORS void convert(const Tile& tile, Measure measure,
                                      double* __restrict errors) {
  const Ruler ruler = tile.ruler;
  for (int i = 0; measure != in_ulp && i < tile.count; ++i) {
    const double off = ruler.absolute(errors[i], tile.exact[i]);
    const double converted = measure == absolute ? off : Ruler::relative(off, tile.exact[i]);
    errors[i] = errors[i] < wrong_special ? converted : wrong_special;
  }
  for (int i = 0; i < tile.count; ++i) {
    errors[i] = errors[i] < wrong_special ? errors[i] : -1;
  }
}

SIMT_MATH_WIDEST_VECTORS int find_largest(const double* errors, int count) {
  // The index takes the place of the last bits, which are below what an estimate can tell.
  static_assert((Tile::capacity & (Tile::capacity - 1)) == 0);
  constexpr std::int64_t index_bits = Tile::capacity - 1;
  std::int64_t largest = INT64_MIN;
#pragma GCC unroll 2
  for (std::int64_t i = 0; i < count; ++i) {
    largest = std::max(largest, (ordered(errors[i]) | index_bits) - i);
  }
  return static_cast<int>(~largest & index_bits);
}

SIMT_MATH_WIDEST_VECTORS std::uint64_t differing_bits(const Tile& tile) {
  std::uint64_t differences = 0;
  for (int i = 0; i < tile.count; ++i) {
    differences |=
        bit_cast<std::uint64_t>(double{tile.results[i]}) ^ bit_cast<std::uint64_t>(tile.exact[i]);
  }
  return differences;
}

}  // namespace

TileSummary judge_as_first(const Tile& tile, int count) {
  const double error = tile.error(0, tile.results[0]);
  TileSummary summary;
  if (error != wrong_special) {
    const double off = tile.ruler.absolute(error, tile.exact[0]);
    summary.largest = {error, off, Ruler::relative(off, tile.exact[0])};
    summary.histogram[bin_of(error)] = count;
  }
  if (const Flaw flaw = error == 0 ? Flaw::none : tile.flaw(0); flaw != Flaw::none) {
    summary.flaws[static_cast<int>(flaw)] = {count, 0, count - 1};
  }
  const bool correct = tile.ruler.strict_error(tile.results[0], tile.exact[0]) <= 0.5;
  summary.correctly_rounded = correct ? count : 0;
  return summary;
}

TileSummary judge_tile(const Tile& tile, const Extremes& extremes) {
  if (tile.exact_if_flushed != nullptr) {
    return judge_any(tile);
  }
  const Piece& piece = tile.piece;
  const bool plain = extremes.all_finite_and_nonzero();
  const bool constant = piece.kind == Piece::Kind::constant;
  const double first = tile.exact[0];
  // Exact values of one sort and results of one sort are all wrong in the same way, or none is.
  const bool of_a_sort = (constant && plain && std::abs(first) != overflow) ||
                         (piece.ordinary && piece.slope != 0 && (plain || extremes.all_alike()));
  if (of_a_sort) {
    const Flaw flaw = plain && piece.ordinary ? Flaw::none : tile.flaw(0);
    if (flaw != Flaw::none && tile.error(0, tile.results[0]) == wrong_special) {
      return judge_as_first(tile, tile.count);
    }
    if (std::abs(first) < overflow &&
        tile.ruler.gap(first) == tile.ruler.gap(tile.exact[tile.count - 1]) &&
        (plain || flaw == tile.flaw(tile.count - 1))) {
      TileSummary summary = judge_level(tile);
      if (flaw != Flaw::none) {
        summary.flaws[static_cast<int>(flaw)] = {tile.count, 0, tile.count - 1};
      }
      return summary;
    }
  }
  return piece.ordinary && plain ? judge_ordinary(tile) : judge_any(tile);
}

bool all_exact(const Tile& tile) { return differing_bits(tile) == 0; }

void errors_of(const Tile& tile, Measure measure, double* errors) {
  judge_each(tile, errors);
  convert(tile, measure, errors);
}

int first_largest(const double* errors, int count) { return find_largest(errors, count); }

}  // namespace simt_math::verify
