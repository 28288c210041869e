// The engine's entry: sweeps a function of one argument, and searches one of several.
#pragma once

#include "findings.hpp"
#include "options.hpp"
#include "subject.hpp"

namespace simt_math::verify {

/// An exception from the subject becomes a finding.
Findings check(const Subject& subject, const Options& options = {});

}  // namespace simt_math::verify
