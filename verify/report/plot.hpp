// Pictures of several results of one function, as SVG that stands alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "verify/report/result.hpp"

namespace simt_math::verify {

using Group = std::vector<const Result*>;

/// The largest error against the first argument, with wrong special values as bands.
std::string error_plot(const Group& group);

std::string histogram_plot(const Group& group);

std::string_view colour_of(std::size_t index);

/// Text that stays text in HTML and SVG.
std::string escaped(std::string_view text);

}  // namespace simt_math::verify
