#include "bench/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace simt_math::bench {
namespace {

std::string cell_text(const Column& column, const Json& row) {
  const Json cell = row.value(column.key, Json());
  if (cell.is_string()) {
    return cell.get<std::string>();
  }
  if (cell.is_boolean()) {
    return cell.get<bool>() ? "on" : "off";
  }
  if (cell.is_null() || std::isnan(cell.get<double>())) {
    return "-";
  }
  return fmt::format(fmt::runtime(column.format), cell.get<double>());
}

}  // namespace

std::string as_table(const std::vector<Column>& columns, const Json& rows) {
  std::vector<std::string> lines(rows.size() + 2, "|");
  for (const Column& column : columns) {
    std::vector<std::string> cells = {column.heading, ""};
    for (const Json& row : rows) {
      cells.push_back(cell_text(column, row));
    }
    const auto shorter = [](const auto& a, const auto& b) { return a.size() < b.size(); };
    const std::size_t width = std::max_element(cells.begin(), cells.end(), shorter)->size();
    const bool is_text = column.format.empty();
    cells[1] = std::string(width - 1, '-') + (is_text ? '-' : ':');
    for (std::size_t i = 0; i < cells.size(); ++i) {
      lines[i] += fmt::format(fmt::runtime(is_text ? " {:<{}} |" : " {:>{}} |"), cells[i], width);
    }
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::vector<double> column_of(const Json& rows, const std::string& key, const Json& filter) {
  std::vector<double> values;
  for (const Json& row : rows) {
    bool matches = true;
    for (const auto& cell : filter.items()) {
      matches = matches && row.at(cell.key()) == cell.value();
    }
    const double value = row.value(key, std::nan(""));
    if (matches && !std::isnan(value)) {
      values.push_back(value);
    }
  }
  return values;
}

double geometric_mean(const Json& rows, const std::string& key, const Json& filter) {
  const std::vector<double> values = column_of(rows, key, filter);
  double sum = 0;
  for (const double value : values) {
    sum += std::log(value);
  }
  return std::exp(sum / static_cast<double>(values.size()));
}

}  // namespace simt_math::bench
