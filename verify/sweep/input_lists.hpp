// The listed inputs of a search: every combination of special values, every pair of exponents, and
// random inputs, both typical and spread over all magnitudes.
#pragma once

#include <functional>
#include <vector>

#include "verify/sweep/options.hpp"
#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// Makes one unit of work.
using InputList = std::function<std::vector<Arguments>()>;

/// The lists that no seed changes. They refer to the subject, which must outlive them.
std::vector<InputList> fixed_lists(const Subject& subject, bool sample);

inline constexpr std::uint64_t random_list_size = 2048;

/// Each depends on its number alone, counted from `first`.
std::vector<Arguments> random_inputs(const Subject& subject, const std::optional<Range>& range,
                                     std::uint64_t first, std::uint64_t count);

/// From 1 to `max_count` inputs, spread over the options' list or range. Neither the seed nor the
/// shard changes them.
std::vector<Arguments> pick_probe_inputs(const Subject& subject, const Options& options,
                                         std::size_t max_count);

/// A float of [1, 2).
float random_mantissa(std::uint64_t random);

}  // namespace simt_math::verify
