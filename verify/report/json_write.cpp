#include <fmt/format.h>

#include "verify/report/json.hpp"
#include "verify/report/report.hpp"
#include "verify/report/words.hpp"

namespace simt_math::verify {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json ranked_json(const std::optional<Ranked>& ranked, int arity) {
  if (!ranked) {
    return {};
  }
  Json json = case_json(*ranked, arity);
  json["rank"] = ranked->rank;
  return json;
}

Json flaws_json(const Result& result) {
  Json flaws = Json::object();
  for (int flaw = 0; flaw < flaw_count; ++flaw) {
    const Tally& tally = result.findings.flaws[flaw];
    Json first = tally.first ? case_json(*tally.first, result.arity) : Json();
    if (tally.first && flaw_words[flaw].other != nullptr) {
      first["other_result"] = hex(tally.first->other_result);
    }
    if (tally.first && !tally.first->call.empty()) {
      first["call"] = tally.first->call;
    }
    std::vector<Stretch> by_binade;
    for (const auto& [binade, stretch] : tally.where.by_binade()) {
      by_binade.push_back(stretch);
    }
    flaws[flaw_words[flaw].key] = {{"count", tally.count},
                                   {"first", first},
                                   {"ranges", stretches_json(tally.where.joined())},
                                   {"ranges_by_binade", stretches_json(by_binade)}};
  }
  return flaws;
}

Json details_json(const Result& result) {
  const Findings& findings = result.findings;
  Json histogram = Json::array();
  for (std::size_t bin = 0; bin < findings.histogram.size(); ++bin) {
    histogram.push_back(
        {{"up_to", bin < histogram_edges.size() ? Json(histogram_edges[bin]) : Json()},
         {"count", findings.histogram[bin]}});
  }
  Json worst = Json::array();
  for (const Ranked& leader : findings.worst_cases()) {
    worst.push_back(ranked_json(leader, result.arity));
  }
  Json binades = Json::array();
  for (const auto& [binade, best] : findings.binades) {
    binades.push_back(ranked_json(best, result.arity));
  }
  Json cells = Json::array();
  for (const auto& [first, error] : findings.profile) {
    // Through text, so that four digits stay four digits.
    cells.push_back({first >> findings.detail.cell_bits, std::stod(fmt::format("{:.4g}", error))});
  }
  return {{"max_absolute", ranked_json(findings.absolute, result.arity)},
          {"max_relative", ranked_json(findings.relative, result.arity)},
          {"worst", worst},
          {"histogram", histogram},
          {"flaws", flaws_json(result)},
          {"binades", binades},
          {"profile", {{"cell_bits", findings.detail.cell_bits}, {"cells", cells}}}};
}

}  // namespace

Json case_json(const Case& judged, int arity) {
  return {{"input", hex(judged.arguments, arity)},
          {"result", hex(judged.result)},
          {"exact", std::isnan(judged.exact) ? "nan" : fmt::to_string(judged.exact)},
          {"ulp", judged.error == wrong_special ? Json() : Json(judged.error)},
          {"absolute", judged.absolute},
          {"relative", judged.relative}};
}

Json stretches_json(const std::vector<Stretch>& stretches) {
  Json all = Json::array();
  for (const Stretch& stretch : stretches) {
    const auto [low, high] = ends_of(stretch);
    all.push_back({{"from", hex({low}, 1)}, {"to", hex({high}, 1)}, {"count", stretch.count}});
  }
  return all;
}

Json request_json(const Result& result) {
  const Origin& origin = result.origin;
  const Options& options = result.options;
  const Rules& rules = result.rules;
  return {
      {"function", result.function},
      {"arity", result.arity},
      {"tier", text_or_null(origin.tier)},
      {"backend", text_or_null(origin.backend)},
      {"fast_math", origin.fast_math},
      {"pushes", text_or_null(origin.pushes)},
      {"library", text_or_null(origin.library)},
      {"source", text_or_null(origin.source)},
      {"compile_command", text_or_null(origin.compile_command)},
      {"symbol", text_or_null(origin.symbol)},
      {"signature", text_or_null(origin.signature)},
      {"type", text_or_null(origin.format)},
      {"mode", text_or_null(origin.mode)},
      {"unit", text_or_null(result.unit_definition)},
      {"bound_ulp", rules.bound},
      {"bound_inclusive", rules.inclusive},
      {"may_flush", rules.may_flush},
      {"parity", rules.parity},
      {"strict", rules.strict},
      {"number_format",
       {rules.format.digits, rules.format.least_exponent, rules.format.overflow_exponent}},
      {"reference", name_of(options.method)},
      {"range",
       options.range ? Json(hex(options.range->low) + ":" + hex(options.range->high)) : Json()},
      {"sample", options.sample},
      {"listed_inputs", text_or_null(result.listed_inputs)},
      {"budget", options.budget},
      {"seed", options.seed},
      {"worst_kept", options.worst},
      {"fingerprint", text_or_null(origin.fingerprint)},
  };
}

Json result_json(const Result& result) {
  const Findings& findings = result.findings;
  const auto worst = findings.worst();
  Json json = request_json(result);
  json.update({
      {"shard", {result.options.shard.index, result.options.shard.count}},
      {"coverage", result.coverage()},
      {"inputs", findings.inputs},
      {"max_ulp", worst ? Json(worst->error) : Json()},
      {"worst_input", worst ? Json(hex(worst->arguments, result.arity)) : Json()},
      {"worst_result", worst ? Json(hex(worst->result)) : Json()},
      {"worst_exact", worst ? Json(exact_text(worst->exact)) : Json()},
      {"correctly_rounded", findings.correctly_rounded},
      {"wrong_specials", findings.wrong_specials()},
      {"neighbour_checks", findings.neighbour_checks},
      {"undecided", findings.undecided},
      {"exception", text_or_null(findings.exception)},
      {"digest", result.digest()},
      {"verdict", name_of(result.verdict())},
      {"seconds", result.seconds},
  });
  json.update(details_json(result));
  return json;
}

// One key a line: a profile with a line for each number would bury the rest.
std::string as_json(const std::vector<Result>& results) {
  std::vector<std::string> objects;
  for (const Result& result : results) {
    std::vector<std::string> lines;
    const Json json = result_json(result);
    for (const auto& [key, value] : json.items()) {
      lines.push_back(fmt::format("    \"{}\": {}", key, compact(value)));
    }
    objects.push_back(fmt::format("  {{\n{}\n  }}", fmt::join(lines, ",\n")));
  }
  return fmt::format("{{\"format\": 1, \"results\": [\n{}\n]}}\n", fmt::join(objects, ",\n"));
}

}  // namespace simt_math::verify
