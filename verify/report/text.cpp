#include <fmt/format.h>

#include <ostream>

#include "verify/report/report.hpp"
#include "verify/report/text.hpp"
#include "verify/report/words.hpp"

namespace simt_math::verify {

std::string row(std::string_view label, std::string_view value) {
  return fmt::format("  {:<24}{}\n", label, value);
}

std::string format_unit_row(const std::string& unit_definition) {
  return unit_definition.empty() ? "" : row("one unit of error", unit_definition);
}

std::string stretch_rows(const Stretches& where) {
  constexpr std::size_t most = 8;
  const std::vector<Stretch> stretches = where.joined();
  std::string text;
  for (std::size_t i = 0; i < std::min(stretches.size(), most); ++i) {
    text += row(i == 0 ? "  where" : "", stretch_text(stretches[i]));
  }
  return stretches.size() > most
             ? text + row("", fmt::format("and {} more; see --json", stretches.size() - most))
             : text;
}

namespace {

std::string case_rows(const Case& judged, int arity, const char* label = "  input") {
  return row(label, input_text(judged.arguments, arity)) +
         row("  result", input_text({judged.result}, 1)) + row("  exact", exact_text(judged.exact));
}

std::string error_rows(const Result& result) {
  const Findings& findings = result.findings;
  std::string text;
  if (const auto worst = findings.worst()) {
    text += row("largest error", ulp_text(worst->error) + " " + result.get_unit_name()) +
            case_rows(*worst, result.arity);
  }
  const auto add = [&](const char* label, const std::optional<Ranked>& best, double Case::* error) {
    if (best) {
      text += row(label, fmt::format("{:.4g} at {}", (*best).*error,
                                     input_text(best->arguments, result.arity)));
    }
  };
  add("largest absolute error", findings.absolute, &Case::absolute);
  add("largest relative error", findings.relative, &Case::relative);
  return text +
         row("correctly rounded", fmt::format("{:.4f}%", 100 * result.share_correctly_rounded())) +
         row("wrong special values", count_text(findings.wrong_specials()));
}

/// Whether to say that there were none. Otherwise only finds are shown.
bool is_always_shown(Flaw flaw, const Result& result) {
  const bool swept = result.arity == 1 && result.listed_inputs.empty();
  return flaw == Flaw::changed_by_neighbours ||
         (flaw == Flaw::asymmetric && result.rules.parity != Parity::none &&
          !(swept && result.options.range)) ||
         (flaw == Flaw::not_monotonic && swept && result.options.method != Method::none);
}

std::string flaw_rows(Flaw flaw, const Result& result, Length length) {
  const Tally& tally = result.findings[flaw];
  const FlawWords& words = flaw_words[static_cast<int>(flaw)];
  if (tally.count == 0 && !is_always_shown(flaw, result)) {
    return "";
  }
  std::string count = count_text(tally.count);
  if (flaw == Flaw::changed_by_neighbours) {
    count += fmt::format(" of {} rerun", count_text(result.findings.neighbour_checks));
  }
  std::string text = row(words.label, count) + stretch_rows(tally.where);
  if (tally.first && (length != Length::brief || is_fatal(flaw, result.rules))) {
    text += case_rows(*tally.first, result.arity, "  first input");
    if (words.other != nullptr) {
      text += row(std::string("  ") + words.other, input_text({tally.first->other_result}, 1));
    }
    if (!tally.first->call.empty()) {
      text += row("  call", tally.first->call);
    }
  }
  return text;
}

std::string case_line(std::string_view lead, const Case& judged, int arity) {
  return fmt::format("    {}{:>10}  {:<{}}  {:<16}  {}\n", lead, ulp_text(judged.error),
                     hex(judged.arguments, arity), 18 * arity - 2, hex(judged.result),
                     exact_text(judged.exact));
}

std::string case_heading(std::string_view lead, const Result& result) {
  return fmt::format("    {}{:>10}  {:<{}}  {:<16}  {}\n", lead, result.get_unit_name(), "input",
                     18 * result.arity - 2, "result", "exact");
}

std::string tables(const Result& result, Length length) {
  const Findings& findings = result.findings;
  std::string text = "  worst inputs\n" + case_heading("", result);
  for (const Case& judged : findings.worst_cases()) {
    text += case_line("", judged, result.arity);
  }
  text += "  errors by size, in " + result.get_unit_name() + "\n";
  for (std::size_t bin = 0; bin < findings.histogram.size(); ++bin) {
    if (const std::uint64_t count = findings.histogram[bin]; count != 0) {
      text += fmt::format("    {:<15}{:>15}{:>10.4f}%\n", bin_text(bin), count_text(count),
                          100 * static_cast<double>(count) / static_cast<double>(findings.inputs));
    }
  }
  if (length == Length::with_binades) {
    text += "  worst in each binade\n" + case_heading(std::string(20, ' '), result);
    for (const auto& [binade, best] : findings.binades) {
      text += case_line(fmt::format("{:<20}", binade_text(binade)), best, result.arity);
    }
  }
  return text;
}

}  // namespace

std::string as_text(const Result& result, Length length) {
  const Findings& findings = result.findings;
  const std::string label = result.origin.label();
  std::string text = result.function + (label.empty() ? "" : ", ") + label + "\n";
  if (!result.origin.mode.empty()) {
    text += row("runs in a mode that", result.origin.mode);
  }
  text += format_unit_row(result.unit_definition);
  const Shard shard = result.options.shard;
  text += row("inputs checked",
              fmt::format("{} ({}{}, {:.2f} s)", count_text(findings.inputs), result.coverage(),
                          shard.count > 1 ? fmt::format(" {}/{}", shard.index, shard.count) : "",
                          result.seconds));
  if (result.options.method != Method::none) {
    text += error_rows(result);
  }
  for (int flaw = 0; flaw < flaw_count; ++flaw) {
    text += flaw_rows(Flaw(flaw), result, length);
  }
  if (length != Length::brief && !findings.leaders.empty()) {
    text += tables(result, length);
  }
  if (result.verdict() == Verdict::undecided) {
    text += row("too near the bound",
                count_text(findings.undecided) + "; --reference mpfr decides them");
  }
  if (!findings.exception.empty()) {
    text += row("stopped by", findings.exception);
  }
  return text + row("digest", result.digest()) +
         row("verdict", fmt::format("{} (bound: {} {})", name_of(result.verdict()),
                                    bound_text(result.rules), result.get_unit_name()));
}

std::ostream& operator<<(std::ostream& stream, const Result& result) {
  return stream << as_text(result);
}

}  // namespace simt_math::verify
