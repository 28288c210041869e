// A sweep calls an array subject on aligned batches of one length, which would hide a wrong tail, an
// unwritten output or an out-of-bounds access. These checks vary the length and the alignments.
#pragma once

#include "verify/sweep/neighbours.hpp"
#include "verify/sweep/options.hpp"

namespace simt_math::verify {

/// Records the write faults of the batch's last run. Then reruns a slice of it at a pseudorandom
/// length and alignment, and appends the results whose bits change to `changed`.
void check_array_batch(const Subject& subject, const Batch& batch, Findings& findings,
                       std::vector<Changed>& changed);

/// Runs inputs that `options` selects at every length up to a batch's and at longer ones, at every
/// alignment, and beside guard pages, where an out-of-bounds read is a segmentation fault.
void check_array_layouts(const Subject& subject, const Options& options, Findings& findings);

}  // namespace simt_math::verify
