// What `simt-bench peers` prints, from its rows: one for each backend, function, tier and kind of inputs.
#pragma once

#include "bench/table.hpp"

namespace simt_math::bench {

/// The ratios' geometric means, for each backend and tier, with the activations apart.
Json peer_means(const Json& rows);

/// Markdown.
std::string peers_page(const Json& rows, const Json& means);

}  // namespace simt_math::bench
