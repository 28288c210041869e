// A table of results, printed for a person and written as JSON from the same rows.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace simt_math::bench {

using Json = nlohmann::ordered_json;

struct Column {
  /// The cell's key in a row.
  std::string key;
  std::string heading;
  /// For a number, in {fmt}'s syntax. Text has none.
  std::string format = {};
};

/// Aligned Markdown. A cell that is missing, null or NaN shows as a dash.
std::string as_table(const std::vector<Column>& columns, const Json& rows);

/// The numbers under `key` in the rows that hold every cell of `filter`. NaN is left out.
std::vector<double> column_of(const Json& rows, const std::string& key, const Json& filter);

/// Of `column_of`; NaN if that is empty.
double geometric_mean(const Json& rows, const std::string& key, const Json& filter);

}  // namespace simt_math::bench
