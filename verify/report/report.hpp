// Results as text for a terminal, as JSON, as a page with pictures, and as the docs' table.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "result.hpp"

namespace simt_math::verify {

/// Each says all that those before it do.
enum class Length : std::uint8_t { brief, usual, with_binades };

std::string as_text(const Result& result, Length length = Length::usual);
std::ostream& operator<<(std::ostream& stream, const Result& result);

/// The format is in docs/reports.md.
std::string as_json(const std::vector<Result>& results);
/// Throws UsageError if the text is no report.
std::vector<Result> from_json(const std::string& text);

/// One self-contained page, with the implementations of each function on one plot.
std::string as_html(const std::vector<Result>& results);

/// `command` is recorded as the method.
std::string as_markdown(const std::vector<Result>& results, const std::string& command);

}  // namespace simt_math::verify
