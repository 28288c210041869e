// The error of one result to the full precision of a double.
//
// The exact value as a double leaves an error uncertain by 2^-29 ULP, and subtracting a result of
// another magnitude rounds again: 2^-149 − e^-200 is 2^-149 in double, a whole ULP.
#pragma once

#include "verify/reference/reference.hpp"

namespace simt_math::verify {

/// |result − f(arguments)|, rounded to odd, which keeps it on the correct side of a bound. `exact`
/// is `reference.exact(arguments)`. Both it and `result` must be finite.
double compute_distance_to_exact(const Reference& reference, const Arguments& arguments,
                                 double exact, double result);

}  // namespace simt_math::verify
