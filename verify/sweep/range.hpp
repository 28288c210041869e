// Which floats a sweep visits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../floats.hpp"
#include "numbers.hpp"

namespace simt_math::verify {

/// The floats from low to high, both included, where −0 comes before +0.
struct Range {
  float low = 0;
  float high = 0;

  [[nodiscard]] bool contains(float x) const;
};

/// As C's %a does; any NaN is "nan".
std::string hex(float x);
/// Arguments in hex, with commas between. An unusual NaN shows its bits: nan(0x7f800001).
std::string hex(const Arguments& arguments, int arity);

/// "LO:HI". Throws UsageError if it is malformed or empty.
Range parse_range(const std::string& text);

/// Spans of at most 2^20 floats that cover the range; without one, all 2^32 bit patterns. Where
/// the range holds both x and −x, their spans mirror each other.
std::vector<Span> spans_of(const std::optional<Range>& range);

/// 1,024 consecutive floats from each span: its first, at the start of a binade, and otherwise at
/// a scattered place. All 2^32 inputs give a stratified sample of 2^22.
std::vector<Span> sample_of(std::vector<Span> spans);

}  // namespace simt_math::verify
