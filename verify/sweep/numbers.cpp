#include "verify/sweep/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <type_traits>

#include "verify/floats.hpp"

namespace simt_math::verify {
namespace {

constexpr std::size_t bit_pattern_digit_count = 8;
constexpr std::string_view decimal_digits = "0123456789";

bool remove_prefix(std::string& text, std::string_view prefix) {
  const bool found = text.compare(0, prefix.size(), prefix) == 0;
  text.erase(0, found ? prefix.size() : 0);
  return found;
}

bool consists_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_hex_digits(std::string_view text) { return consists_of(text, "0123456789abcdef"); }

bool is_hex_integer(std::string_view text) {
  return text.substr(0, 2) == "0x" && is_hex_digits(text.substr(2));
}

/// A number's text, split into its sign and its magnitude.
struct Literal {
  bool has_sign = false;
  bool is_negative = false;
  /// In lower case, without a C suffix, and with MSVC's special values respelled for strtod.
  std::string magnitude;
};

/// Respells MSVC's 1.#INF, 1.#IND, 1.#QNAN and 1.#SNAN, which printf pads with zeros.
std::string respell_msvc_value(const std::string& magnitude) {
  for (const auto& [msvc, standard] : {std::pair("1.#inf", "inf"), std::pair("1.#ind", "nan"),
                                       std::pair("1.#qnan", "nan"), std::pair("1.#snan", "snan")}) {
    std::string padding = magnitude;
    if (remove_prefix(padding, msvc) && (padding.empty() || consists_of(padding, "0e+"))) {
      return standard;
    }
  }
  return magnitude == "nan(ind)" ? "nan" : magnitude == "nan(snan)" ? "snan" : magnitude;
}

Literal split_literal(const std::string& text) {
  std::string rest = text.substr(0, text.find_last_not_of(" \t") + 1);
  rest.erase(0, rest.find_first_not_of(" \t"));
  std::transform(rest.begin(), rest.end(), rest.begin(), [](char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  });
  Literal literal;
  // U+2212 is the minus sign; word processors substitute U+2013, the en dash.
  literal.is_negative =
      remove_prefix(rest, "-") || remove_prefix(rest, "\u2212") || remove_prefix(rest, "\u2013");
  literal.has_sign = literal.is_negative || remove_prefix(rest, "+");
  // In hexadecimal, a final f is a suffix only after the exponent.
  if (rest.size() > 1 && rest.back() == 'f' &&
      consists_of(rest.substr(rest.size() - 2, 1), "0123456789.") &&
      (rest.find('x') == std::string::npos || rest.find('p') != std::string::npos)) {
    rest.pop_back();
  }
  literal.magnitude = respell_msvc_value(rest);
  return literal;
}

/// Returns nothing unless the whole magnitude converts. Sets errno as strtod does.
template <class T>
std::optional<T> convert_literal(const Literal& literal) {
  const std::string& magnitude = literal.magnitude;
  if (magnitude.empty() || !consists_of(magnitude.substr(0, 1), "0123456789.in")) {
    return std::nullopt;
  }
  char* end = nullptr;
  errno = 0;
  T value = 0;
  if constexpr (std::is_same_v<T, float>) {
    value = std::strtof(magnitude.c_str(), &end);
  } else if constexpr (std::is_same_v<T, double>) {
    value = std::strtod(magnitude.c_str(), &end);
  } else {
    value = std::strtold(magnitude.c_str(), &end);
  }
  if (end != magnitude.c_str() + magnitude.size()) {
    return std::nullopt;
  }
  return literal.is_negative ? -value : value;
}

template <class T>
T parse_literal(const Literal& literal, const std::string& text, const char* type_name) {
  const std::optional<T> value = convert_literal<T>(literal);
  if (!value) {
    const bool is_bare_pattern =
        literal.magnitude.size() == bit_pattern_digit_count && is_hex_digits(literal.magnitude);
    const char* const hint = is_bare_pattern ? "; a bit pattern needs the prefix 0x"
                             : consists_of(literal.magnitude, "0123456789,. ")
                                 ? "; use a decimal point and no digit grouping"
                                 : "";
    throw UsageError(fmt::format("'{:.80}' is not a number{}", text, hint));
  }
  if (errno == ERANGE && (std::isinf(*value) || *value == 0)) {
    throw UsageError(
        fmt::format("'{:.80}' is too {} for {}", text, *value == 0 ? "small" : "large", type_name));
  }
  return *value;
}

/// Whether strtod would misread a bit pattern without its 0x: 42e00000 as 42, or 00800000 as 8e5.
bool resembles_bare_pattern(const Literal& literal) {
  const std::string& digits = literal.magnitude;
  if (literal.has_sign || digits.size() != bit_pattern_digit_count || !is_hex_digits(digits)) {
    return false;
  }
  const bool has_padded_exponent = digits.find('e') < digits.size() - 3;
  const bool has_leading_zero = digits[0] == '0' && !consists_of(digits, "0");
  return (has_padded_exponent || has_leading_zero) && convert_literal<float>(literal);
}

/// Parses nan(N), where N is a whole NaN bit pattern, as in reports, or a quiet NaN's payload.
std::uint32_t parse_nan_bits(const Literal& literal, const std::string& text) {
  constexpr std::uint32_t quiet_nan_bits = 0x7fc00000;
  constexpr std::uint32_t payload_limit = 1U << 23;
  const std::string digits = literal.magnitude.substr(4, literal.magnitude.size() - 5);
  if (digits.empty() || is_hex_integer(digits) || consists_of(digits, decimal_digits)) {
    const unsigned long long bits = std::strtoull(digits.c_str(), nullptr, 0);
    if (bits < payload_limit) {
      return quiet_nan_bits | static_cast<std::uint32_t>(bits);
    }
    if (bits <= UINT32_MAX && std::isnan(float_of(static_cast<std::uint32_t>(bits)))) {
      return static_cast<std::uint32_t>(bits);
    }
  }
  throw UsageError(fmt::format("'{:.80}' has neither a NaN's bit pattern nor its payload", text));
}

/// Parses the forms that specify a float's bits. Returns nothing for any other form.
std::optional<std::uint32_t> parse_bits(const Literal& literal, const std::string& text) {
  constexpr std::uint32_t signalling_nan_bits = 0x7fa00000;
  const std::string& magnitude = literal.magnitude;
  const std::uint32_t sign = literal.is_negative ? sign_bit : 0;
  if (magnitude == "snan") {
    return sign | signalling_nan_bits;
  }
  if (magnitude.rfind("nan(", 0) == 0 && magnitude.back() == ')') {
    return sign | parse_nan_bits(literal, text);
  }
  if (resembles_bare_pattern(literal)) {
    throw UsageError(fmt::format(
        "'{}' is ambiguous: a bit pattern needs the prefix 0x, and this decimal a point", text));
  }
  if (!is_hex_integer(magnitude) || consists_of(magnitude.substr(2), "0")) {
    return std::nullopt;
  }
  if (literal.has_sign || magnitude.size() != 2 + bit_pattern_digit_count) {
    throw UsageError(
        fmt::format("'{:.80}' is ambiguous: a bit pattern has 8 hex digits and no sign "
                    "(0x3f800000), and a hex float has an exponent (0x10p0)",
                    text));
  }
  return static_cast<std::uint32_t>(std::strtoul(magnitude.c_str(), nullptr, 16));
}

template <class T>
T parse_real(const std::string& text, const char* type_name) {
  const Literal literal = split_literal(text);
  const std::optional<std::uint32_t> bits = parse_bits(literal, text);
  return bits ? float_of(*bits) : parse_literal<T>(literal, text, type_name);
}

}  // namespace

float parse_float(const std::string& text) { return parse_real<float>(text, "a float"); }

double parse_double(const std::string& text) { return parse_real<double>(text, "a double"); }

long double parse_integer(const std::string& text) {
  const auto value = parse_literal<long double>(split_literal(text), text, "an integer");
  if (!std::isfinite(value) || std::trunc(value) != value) {
    throw UsageError(fmt::format("'{:.80}' is not a whole number", text));
  }
  return value;
}

bool has_number_syntax(const std::string& text) {
  const Literal literal = split_literal(text);
  return literal.magnitude == "snan" || convert_literal<double>(literal);
}

}  // namespace simt_math::verify
