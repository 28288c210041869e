#include "verify/sweep/range.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <simt_math/lane/derived.hpp>

namespace simt_math::verify {
namespace {

constexpr std::uint64_t span_size = 1U << 20;
constexpr std::uint32_t sample_size = 1U << 10;
constexpr std::uint32_t usual_nan = 0x7fc00000;

void cover(std::uint64_t first, std::uint64_t last, std::vector<Span>& spans) {
  while (first <= last) {
    const std::uint64_t end = std::min(last + 1, (first / span_size + 1) * span_size);
    spans.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end - first)});
    first = end;
  }
}

}  // namespace

bool Range::contains(float x) const {
  return rank_of(low) <= rank_of(x) && rank_of(x) <= rank_of(high);
}

std::string hex(float x) { return std::isnan(x) ? "nan" : fmt::format("{:a}", double{x}); }

std::string hex(const Arguments& arguments, int arity) {
  std::string text;
  for (int i = 0; i < arity; ++i) {
    const bool unusual_nan = std::isnan(arguments[i]) && bits_of(arguments[i]) != usual_nan;
    text += i == 0 ? "" : ", ";
    text += unusual_nan ? fmt::format("nan({:#x})", bits_of(arguments[i])) : hex(arguments[i]);
  }
  return text;
}

Range parse_range(const std::string& text) {
  try {
    if (std::count(text.begin(), text.end(), ':') != 1) {
      throw UsageError("write it as LO:HI, such as -1:0x1p-3");
    }
    const std::size_t colon = text.find(':');
    const Range range{parse_float(text.substr(0, colon)), parse_float(text.substr(colon + 1))};
    if (std::isnan(range.low) || std::isnan(range.high)) {
      throw UsageError("NaN cannot be an end");
    }
    if (!range.contains(range.low)) {
      throw UsageError("LO is above HI");
    }
    return range;
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("malformed range '{}': {}", text, error.what()));
  }
}

std::vector<Span> spans_of(const std::optional<Range>& range) {
  std::vector<Span> spans;
  if (!range) {
    cover(0, ~std::uint32_t{0}, spans);
    return spans;
  }
  const std::uint32_t low = bits_of(range->low);
  const std::uint32_t high = bits_of(range->high);
  if (std::signbit(range->low) == std::signbit(range->high)) {
    cover(std::min(low, high), std::max(low, high), spans);
    return spans;
  }
  const std::uint32_t shared = std::min(low & ~sign_bit, high);
  for (const std::uint32_t end : {high, low}) {
    const std::uint32_t sign = end & sign_bit;
    cover(sign, sign | shared, spans);
    cover((sign | shared) + 1, end, spans);
  }
  return spans;
}

std::vector<Span> sample_of(std::vector<Span> spans) {
  for (Span& span : spans) {
    if (span.count > sample_size) {
      const bool starts_binade = (span.first & lane::fraction_field) == 0;
      span.first +=
          starts_binade ? 0 : scramble(span.first & ~sign_bit) % (span.count - sample_size + 1);
      span.count = sample_size;
    }
  }
  return spans;
}

}  // namespace simt_math::verify
