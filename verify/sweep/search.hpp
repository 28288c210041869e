// Two arguments make 2^64 inputs, too many to sweep. A search checks the lists of input_lists.hpp.
// For an inexact function of two floats, it adds all values of one argument beside a few of the
// other. Each task takes a share of all that, and then climbs from its own worst case, so that no
// task waits for another.
#pragma once

#include "verify/sweep/plan.hpp"

namespace simt_math::verify {

Plan search_plan(const Subject& subject, const Options& options);

}  // namespace simt_math::verify
