// The parser for every number in an option, an input file or a stored report. The accepted forms
// are in docs/listed-inputs.md. Each function throws UsageError if `text` is malformed, ambiguous
// or out of range.
#pragma once

#include <string>

namespace simt_math::verify {

/// Parses a decimal or hexadecimal float, an infinity, a NaN, or a bit pattern such as 0x3f800000.
float parse_float(const std::string& text);

/// Parses the same forms as `parse_float`, without rounding to float.
double parse_double(const std::string& text);

/// Parses an integer such as 10, 1e1 or 0xa. The result type holds any 64-bit integer exactly.
long double parse_integer(const std::string& text);

/// Whether `text` has the syntax of a number, even an ambiguous or out-of-range one. Never throws.
bool has_number_syntax(const std::string& text);

}  // namespace simt_math::verify
