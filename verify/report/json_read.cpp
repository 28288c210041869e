#include <fmt/format.h>

#include <climits>
#include <sstream>

#include "verify/catalog/named.hpp"
#include "verify/reference/references.hpp"
#include "verify/report/json.hpp"
#include "verify/report/report.hpp"
#include "verify/report/words.hpp"
#include "verify/sweep/numbers.hpp"

namespace simt_math::verify {
namespace {

std::string text_at(const Json& json, const char* key) {
  return json.at(key).is_null() ? "" : json.at(key).get<std::string>();
}

/// A report without the key `unit` measured the float forms of these functions in other units than
/// the ULP, and did not say so.
std::string read_unit_definition(const Json& json) {
  if (json.contains("unit")) {
    return text_at(json, "unit");
  }
  const std::string function = json.at("function");
  if (!json.at("type").is_null()) {
    return "";
  }
  if (function == "j0f" || function == "j1f" || function == "y0f" || function == "y1f") {
    return "1 ULP; from |x| = 8 on, the float spacing of the amplitude sqrt(2/(pi |x|)) where that "
           "exceeds the value";
  }
  if (function == "lgammaf") {
    return "1 ULP; below x = -2, the float spacing of 1 where that exceeds the value";
  }
  return function == "jnf" || function == "ynf" ? references::bessel_order_scale.definition : "";
}

/// Throws unless `value` is a number from `low` to `high`, and an integer if T is.
template <class T>
T read_number(const Json& value, const char* name, T low = 0,
              T high = std::numeric_limits<T>::max()) {
  const bool has_type = std::is_integral_v<T> ? value.is_number_integer() : value.is_number();
  if (!has_type || value.get<long double>() < low || value.get<long double>() > high) {
    throw UsageError(fmt::format("{} is {:.40}, and not {} from {} to {}", name, compact(value),
                                 std::is_integral_v<T> ? "an integer" : "a number", low, high));
  }
  return value.get<T>();
}

std::uint64_t read_count(const Json& json, const char* key) {
  return read_number<std::uint64_t>(json.at(key), key);
}

/// Iterating over null or a scalar would not fail, and would hide the missing elements.
const Json& read_array(const Json& json, const char* key) {
  if (!json.at(key).is_array()) {
    throw UsageError(fmt::format("{} is not an array", key));
  }
  return json.at(key);
}

std::uint64_t read_digest(const Json& json) {
  const std::string digits = json.at("digest");
  if (digits.size() != 16 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw UsageError(fmt::format("digest is '{:.40}', and not 16 hex digits", digits));
  }
  return std::stoull(digits, nullptr, 16);
}

Case case_from(const Json& json) {
  Case judged;
  std::istringstream words(json.at("input").get<std::string>());
  std::string word;
  for (int i = 0; i < max_arity && std::getline(words >> std::ws, word, ','); ++i) {
    judged.arguments[i] = parse_float(word);
  }
  judged.result = parse_float(json.at("result"));
  judged.exact = parse_double(json.at("exact"));
  judged.error =
      json.at("ulp").is_null() ? wrong_special : read_number<double>(json.at("ulp"), "ulp");
  judged.absolute = json.at("absolute");
  judged.relative = json.at("relative");
  return judged;
}

Ranked ranked_from(const Json& json) { return {case_from(json), json.at("rank")}; }

Tally tally_from(const Json& json) {
  Tally tally;
  tally.count = read_count(json, "count");
  if (const Json& first = json.at("first"); !first.is_null()) {
    tally.first = {case_from(first), parse_float(first.value("other_result", "0")),
                   first.value("call", "")};
  }
  for (const Json& range : read_array(json, "ranges_by_binade")) {
    const std::uint32_t from = bits_of(parse_float(range.at("from")));
    const std::uint32_t to = bits_of(parse_float(range.at("to")));
    if (binade_of(from) != binade_of(to)) {
      throw UsageError("a range of ranges_by_binade spans more than one binade");
    }
    tally.where.add({std::min(from, to), std::max(from, to), read_count(range, "count")});
  }
  return tally;
}

Findings findings_from(const Json& json) {
  const Json& profile = json.at("profile");
  Findings findings({read_number<std::size_t>(json.at("worst_kept"), "worst_kept", 1),
                     read_number(profile.at("cell_bits"), "cell_bits", 0, 23)});
  findings.inputs = read_count(json, "inputs");
  findings.correctly_rounded = read_count(json, "correctly_rounded");
  findings.digest = read_digest(json);
  findings.neighbour_checks = read_count(json, "neighbour_checks");
  findings.undecided = read_count(json, "undecided");
  findings.exception = text_at(json, "exception");
  for (std::size_t bin = 0; bin < findings.histogram.size(); ++bin) {
    findings.histogram[bin] = read_count(json.at("histogram").at(bin), "count");
  }
  for (const char* list : {"worst", "binades"}) {
    for (const Json& each : read_array(json, list)) {
      findings.enter(ranked_from(each));
    }
  }
  if (!json.at("max_absolute").is_null()) {
    findings.absolute = ranked_from(json.at("max_absolute"));
    findings.relative = ranked_from(json.at("max_relative"));
  }
  for (const Json& cell : read_array(profile, "cells")) {
    const int cell_bits = findings.detail.cell_bits;
    const auto index =
        read_number<std::uint32_t>(cell.at(0), "a cell's index", 0, UINT32_MAX >> cell_bits);
    findings.profile[index << cell_bits] = read_number<float>(cell.at(1), "a cell's error");
  }
  for (int flaw = 0; flaw < flaw_count; ++flaw) {
    // Format 1 does not require the flaws of array subjects.
    const char* const key = flaw_words[flaw].key;
    if (Flaw(flaw) < Flaw::wrong_in_layout || json.at("flaws").contains(key)) {
      findings.flaws[flaw] = tally_from(json.at("flaws").at(key));
    }
  }
  return findings;
}

Options options_from(const Json& json) {
  Options options;
  if (!json.at("range").is_null()) {
    options.range = parse_range(json.at("range"));
  }
  options.sample = json.at("sample");
  options.budget = read_count(json, "budget");
  options.seed = read_count(json, "seed");
  const auto shard_count = read_number<std::uint32_t>(json.at("shard").at(1), "the shard count", 1);
  options.shard = {
      read_number<std::uint32_t>(json.at("shard").at(0), "the shard index", 1, shard_count),
      shard_count};
  options.method = find_named(all_methods, text_at(json, "reference"), "reference",
                              [](Method method) { return name_of(method); });
  options.worst = read_count(json, "worst_kept");
  return options;
}

}  // namespace

Json parse_json(const std::string& text) {
  // Copying or printing a Json recurses once for each level. A report has 7 levels.
  constexpr int maximum_depth = 32;
  int depth = 0;
  bool is_in_string = false;
  for (std::size_t i = 0; i < text.size() && depth >= 0; ++i) {
    const char c = text[i];
    if (is_in_string) {
      is_in_string = c != '"';
      i += c == '\\' ? 1 : 0;
    } else if (c == '"') {
      is_in_string = true;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if ((c == '[' || c == '{') && ++depth > maximum_depth) {
      throw UsageError(fmt::format("it is nested more than {} levels deep", maximum_depth));
    }
  }
  return Json::parse(text);
}

Result result_from(const Json& json) {
  Result result;
  result.function = json.at("function");
  result.arity = read_number(json.at("arity"), "arity", 1, max_arity);
  result.origin = {text_at(json, "tier"),
                   text_at(json, "backend"),
                   json.at("fast_math"),
                   text_at(json, "pushes"),
                   text_at(json, "library"),
                   text_at(json, "source"),
                   text_at(json, "compile_command"),
                   text_at(json, "symbol"),
                   text_at(json, "signature"),
                   text_at(json, "type"),
                   text_at(json, "mode"),
                   text_at(json, "fingerprint")};
  result.unit_definition = read_unit_definition(json);
  result.rules = {json.at("bound_ulp"), json.at("bound_inclusive"), json.at("may_flush")};
  result.rules.parity = static_cast<Parity>(read_number(json.at("parity"), "parity", -1, 1));
  result.rules.strict = json.at("strict");
  const Json& format = json.at("number_format");
  result.rules.format = {read_number<int>(format.at(0), "the format's digit count", 1),
                         read_number<int>(format.at(1), "the format's least exponent", INT_MIN, 0),
                         read_number<int>(format.at(2), "the format's overflow exponent")};
  result.options = options_from(json);
  result.listed_inputs = text_at(json, "listed_inputs");
  result.findings = findings_from(json);
  result.seconds = json.at("seconds");
  if (const std::string stored = json.at("verdict"); result.passed() && stored != "pass") {
    throw UsageError(fmt::format("verdict is '{:.40}', but the findings show no fault", stored));
  }
  return result;
}

std::vector<Result> from_json(const std::string& text) {
  try {
    const Json report = parse_json(text);
    if (report.at("format") != 1) {
      throw UsageError(
          fmt::format("its format is {:.40}, and not 1", compact(report.at("format"))));
    }
    std::vector<Result> results;
    for (const Json& each : read_array(report, "results")) {
      results.push_back(result_from(each));
    }
    if (results.empty()) {
      throw UsageError("it has no results");
    }
    return results;
  } catch (const std::exception& error) {
    throw UsageError(fmt::format("not a whole simt-ulp report: {:.400}", error.what()));
  }
}

}  // namespace simt_math::verify
