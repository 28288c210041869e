// Where C or POSIX leaves a value open, a reference gives this library's choice. Anyone else's
// function may return any value that the standards permit.
#pragma once

#include <string_view>

#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// The predicate for `Subject::is_permitted`. `function` is a name from `simt-ulp list`, or empty
/// for a function with the user's own reference. Null if nothing is open.
ResultPredicate find_permitted_results(std::string_view function, int arity);

}  // namespace simt_math::verify
