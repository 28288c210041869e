// Shares units of work out among all cores.
#pragma once

#include "verify/sweep/options.hpp"

namespace simt_math::verify {

/// Calls `task` on the shard's share of the numbers below `count`, each in the standard FloatMode.
/// If any throws, one such exception is thrown again at the end.
void run_tasks(std::uint64_t count, Shard shard, const Progress& progress,
               const std::function<void(std::uint64_t index)>& task);

}  // namespace simt_math::verify
