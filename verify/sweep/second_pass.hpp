// Returns to the tiles of a span that could hold one of the worst inputs or one on the bound, and
// gives those on the bound to MPFR.
#pragma once

#include <functional>
#include <vector>

#include "verify/sweep/batch.hpp"
#include "verify/sweep/findings.hpp"
#include "verify/sweep/tile.hpp"

namespace simt_math::verify {

/// A tile that the first pass has judged.
struct Visit {
  const Piece* piece;
  Span batch;
  std::uint64_t digest;
  Span inputs;
  decltype(TileSummary::largest) largest = {};
  /// Its results are put to `Subject::is_permitted`.
  bool has_permitted_results = false;

  [[nodiscard]] int offset() const { return static_cast<int>(inputs.first - batch.first); }
};

/// `reload` runs a visit's batch again, in `batch`, and returns its tile.
void second_pass(const Subject& subject, const std::vector<Visit>& visits, const Batch& batch,
                 const std::function<Tile(const Visit&)>& reload, Findings& findings);

}  // namespace simt_math::verify
