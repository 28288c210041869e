// Checks one span of inputs, or one list of them.
#pragma once

#include <vector>

#include "verify/sweep/findings.hpp"
#include "verify/sweep/options.hpp"
#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// Adds to the findings, whose cases are left for MPFR to judge. If `mirrored`, it checks the span's
/// negatives too, and compares the two sides.
void check_span(const Subject& subject, const Options& options, const Line& line, Span span,
                bool mirrored, Findings& findings);

/// MPFR on each input, unless the method is `none`.
void check_list(const Subject& subject, Method method, const std::vector<Arguments>& inputs,
                Findings& findings);

}  // namespace simt_math::verify
