// Checks of a batch that need no reference: its range, and its symmetry.
#pragma once

#include "verify/sweep/batch.hpp"
#include "verify/sweep/findings.hpp"
#include "verify/sweep/tile.hpp"

namespace simt_math::verify {

/// Adds some of the batch's results to a tally. If `consecutive`, the inputs are those of a sweep of
/// one argument, and make a stretch.
void note_some(const Batch& batch, Some some, bool consecutive, Tally& tally);

void check_range(const Rules& rules, const Batch& batch, const Extremes& extremes, bool consecutive,
                 Findings& findings);

/// `mirrored` are the results for the same inputs, but for the sign of the first argument.
void check_symmetry(Parity parity, const Batch& batch, const float* mirrored, Findings& findings);

}  // namespace simt_math::verify
