#include "verify/sweep/monotonicity.hpp"

namespace simt_math::verify {
namespace {

/// How far two estimates must be apart for their order to be sure.
SIMT_MATH_INLINE double margin(double exact) { return 2 * estimate_tolerance * std::abs(exact); }

/// Whether the step from result i to the next goes against the slope or, with none, the estimates.
SIMT_MATH_INLINE bool goes_against(const Tile& tile, int slope, int i) {
  const float from = tile.results[i];
  const float to = tile.results[i + 1];
  if (slope != 0) {
    return slope > 0 ? to < from : to > from;
  }
  const float direction = to < from ? 1.0f : to > from ? -1.0f : 0.0f;
  return (tile.exact[i + 1] - tile.exact[i]) * direction > margin(tile.exact[i]);
}

template <int Slope>
SIMT_MATH_INLINE int count_with(const Tile& tile) {
  // Whole vectors first, as one step fewer than a full tile would leave a long scalar tail.
  constexpr int group = 16;
  const int steps = tile.count - 1;
  const int whole = steps / group * group;
  int breaks = 0;
#pragma GCC unroll 2
  for (int i = 0; i < whole; ++i) {
    breaks += goes_against(tile, Slope, i) ? 1 : 0;
  }
  if (whole == 0) {
    for (int i = 0; i < steps; ++i) {
      breaks += goes_against(tile, Slope, i) ? 1 : 0;
    }
    return breaks;
  }
#pragma omp simd reduction(+ : breaks)
  for (int i = steps - group; i < steps; ++i) {
    breaks += (goes_against(tile, Slope, i) ? 1 : 0) & (i >= whole ? 1 : 0);
  }
  return breaks;
}

SIMT_MATH_WIDEST_VECTORS int count_breaks(const Tile& tile, int slope) {
  return slope > 0 ? count_with<1>(tile) : slope < 0 ? count_with<-1>(tile) : count_with<0>(tile);
}

}  // namespace

int Monotonicity::slope_of(const Piece& piece) {
  if (piece.kind != Piece::Kind::constant || std::isnan(piece.coefficients[0])) {
    return piece.slope;
  }
  if (asked_about_ != &piece) {
    asked_about_ = &piece;
    answer_ = subject_.reference.slope({float_of(piece.span.first)}, {float_of(piece.span.last())});
  }
  return answer_;
}

void Monotonicity::add(std::uint32_t input, float result, double exact, const Piece* piece) {
  if (previous_ && std::islessgreater(previous_->result, result)) {
    const double rise = exact - previous_->exact;
    const bool in_one_piece = piece != nullptr && piece == previous_->piece;
    int slope = in_one_piece ? slope_of(*piece) : 0;
    if (slope == 0 && std::abs(rise) > margin(previous_->exact)) {
      slope = rise > 0 ? 1 : -1;
    } else if (slope == 0 && !in_one_piece && !std::isnan(rise)) {
      slope = subject_.reference.slope({float_of(previous_->input)}, {float_of(input)});
    }
    if (slope == (result < previous_->result ? 1 : -1)) {
      breaks_.note(1, {float_of(input)}, result, previous_->result);
    }
  }
  previous_ = {input, result, exact, piece};
}

void Monotonicity::add(std::uint32_t first_input, const Tile& tile, bool alike) {
  add(first_input, tile.results[0], tile.exact[0], &tile.piece);
  const bool constant = tile.piece.kind == Piece::Kind::constant;
  const int slope = alike ? 0 : slope_of(tile.piece);
  const int count = alike || (constant && slope == 0) ? 0 : count_breaks(tile, slope);
  breaks_.count += count;
  for (int i = 0; count != 0 && !breaks_.first && i + 1 < tile.count; ++i) {
    if (goes_against(tile, slope, i)) {
      breaks_.note(0, {float_of(first_input + i + 1)}, tile.results[i + 1], tile.results[i]);
    }
  }
  const int last = tile.count - 1;
  previous_ = {first_input + last, tile.results[last], tile.exact[constant ? 0 : last],
               &tile.piece};
}

void Monotonicity::add(const Piece& piece, Span inputs, float first, float last, int breaks) {
  add(inputs.first, first, piece.at(inputs.first), &piece);
  breaks_.count += breaks;
  previous_ = {inputs.last(), last, piece.at(inputs.last()), &piece};
}

}  // namespace simt_math::verify
