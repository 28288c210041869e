// Pieces of the terminal's report, for other commands to print alike.
#pragma once

#include <string>
#include <string_view>

#include "verify/sweep/findings.hpp"

namespace simt_math::verify {

std::string row(std::string_view label, std::string_view value);

/// The row that defines the unit of errors; empty for the ULP.
std::string format_unit_row(const std::string& unit_definition);

std::string stretch_rows(const Stretches& where);

}  // namespace simt_math::verify
