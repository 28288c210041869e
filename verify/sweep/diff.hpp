// Where two implementations of one function differ in their bits. All NaNs count as the same.
#pragma once

#include "findings.hpp"
#include "options.hpp"
#include "subject.hpp"

namespace simt_math::verify {

/// One input, and MPFR's judgement of each implementation's result.
struct Difference {
  Case first;
  Case second;
  /// How many floats apart the results are; the most, if only one is NaN.
  std::uint32_t distance = 0;
};

struct Differences {
  std::uint64_t inputs = 0;
  std::uint64_t differing = 0;
  /// For a sweep of one argument.
  Stretches where;
  /// The widest, `Options::worst` of them.
  std::vector<Difference> widest;
};

/// Visits the inputs that a check of `first` would, but for a search's climb.
Differences compare(const Subject& first, const Subject& second, const Options& options = {});

}  // namespace simt_math::verify
