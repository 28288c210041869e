// Maps the names in the header of an --inputs file to a function's arguments.
#pragma once

#include <optional>

#include "verify/cli/csv_reader.hpp"
#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// For each argument, the index of its column.
using ColumnIndices = std::vector<std::size_t>;

/// Such as "y, x" for atan2f.
std::string format_parameter_names(const Subject& subject);

/// Returns nothing unless `header` names every parameter. Throws UsageError if it names one twice.
std::optional<ColumnIndices> match_columns_by_name(const Subject& subject, const Fields& header);

/// For a header that does not name the parameters: its columns in order, without those whose names
/// mark results or labels. Throws UsageError if that is ambiguous.
ColumnIndices match_columns_by_position(const Subject& subject, const Fields& header);

/// Whether `header` names both a parameter and a result or label, as in "x, expected".
bool names_parameter_and_result(const Subject& subject, const Fields& header);

/// Whether every field reads as a name, and none as a value such as pi, FLT_MAX or bf800000.
bool is_plausible_header(const Fields& fields);

/// Whether `name` says that its column holds bit patterns or hex floats.
bool is_hexadecimal_column(const std::string& name);

}  // namespace simt_math::verify
