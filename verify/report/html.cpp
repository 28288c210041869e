#include <fmt/format.h>

#include "verify/report/plot.hpp"
#include "verify/report/report.hpp"
#include "verify/report/words.hpp"

namespace simt_math::verify {
namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>simt-ulp report</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff;
       max-width: 1100px; margin: 2em auto; padding: 0 1em }
.scroll, pre { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .35em .6em; text-align: left; border-bottom: 1px solid #ddd; white-space: nowrap }
td:nth-child(2) { white-space: normal; overflow-wrap: anywhere; min-width: 12em }
.number { text-align: right }
.pass { color: #006b4f } .fail, .undecided { color: #b00020; font-weight: bold }
h2 { margin-top: 2em } svg { display: block; margin: 1em 0 } summary { cursor: pointer }
</style>
<h1>simt-ulp report</h1>
)";

std::string table_row(const Result& result, std::size_t section, std::size_t index) {
  const auto worst = result.findings.worst();
  const bool judged = result.options.method != Method::none;
  return fmt::format(
      R"(<tr><td><a href="#f{}">{}</a><td><span style="color:{}">■</span> {})"
      R"(<td class="number">{}<td>{}<td class="number">{}<td>{}<td class="number">{})"
      R"(<td class="number">{}<td>{}<td class="{verdict}">{verdict})"
      "\n",
      section, escaped(result.function), colour_of(index), escaped(result.origin.label()),
      count_text(result.findings.inputs), result.coverage(),
      worst ? append_other_unit(ulp_text(worst->error), result) : "",
      worst ? hex(worst->arguments, result.arity) : "",
      judged ? fmt::format("{:.2f}%", 100 * result.share_correctly_rounded()) : "",
      judged ? count_text(result.findings.wrong_specials()) : "",
      append_other_unit(bound_text(result.rules), result),
      fmt::arg("verdict", name_of(result.verdict())));
}

std::string section_of(const Group& group, std::size_t number) {
  std::string section =
      fmt::format("<h2 id=\"f{}\">{}</h2>\n", number, escaped(group[0]->function));
  if (!group[0]->unit_definition.empty()) {
    section += fmt::format("<p>One unit of error is {}.</p>\n", escaped(group[0]->unit_definition));
  }
  if (group[0]->options.method != Method::none) {
    section += error_plot(group) + histogram_plot(group);
  }
  for (const Result* result : group) {
    section += fmt::format("<details><summary>All findings: {}</summary><pre>{}</pre></details>\n",
                           escaped(result->origin.label()),
                           escaped(as_text(*result, Length::with_binades)));
  }
  return section;
}

}  // namespace

std::string as_html(const std::vector<Result>& results) {
  std::vector<Group> groups;
  for (const Result& result : results) {
    const auto same = std::find_if(groups.begin(), groups.end(), [&](const Group& group) {
      return group[0]->function == result.function &&
             group[0]->unit_definition == result.unit_definition;
    });
    (same == groups.end() ? groups.emplace_back() : *same).push_back(&result);
  }

  std::string page(head);
  page +=
      R"(<div class="scroll"><table><tr><th>Function<th>Implementation<th class="number">Inputs)"
      R"(<th>Coverage<th class="number">Max error,<br>ULP unless named<th>Worst input<th class="number">Correctly<br>rounded)"
      R"(<th class="number">Wrong<br>specials<th>Bound<th>Verdict)"
      "\n";
  std::string sections;
  for (std::size_t number = 0; number < groups.size(); ++number) {
    for (std::size_t i = 0; i < groups[number].size(); ++i) {
      page += table_row(*groups[number][i], number, i);
    }
    sections += section_of(groups[number], number);
  }
  return page + "</table></div>\n" + sections + "</html>\n";
}

}  // namespace simt_math::verify
