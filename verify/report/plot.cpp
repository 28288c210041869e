#include "verify/report/plot.hpp"

#include <fmt/format.h>

#include <cmath>

#include "verify/report/words.hpp"

namespace simt_math::verify {
namespace {

constexpr double width = 960;
constexpr double left = 64;
constexpr double right = width - 24;
constexpr double top = 36;
constexpr double bottom = 296;
constexpr double legend_line = 20;

std::string label(double x, double y, const char* anchor, std::string_view markup) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                     markup);
}

std::string line(double x1, double y1, double x2, double y2,
                 const char* style = R"(stroke="#e2e2e2")") {
  return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" {}/>)", x1, y1, x2, y2, style);
}

std::string box(double x, double y, double w, double h, std::size_t index, double opacity,
                std::string_view hint) {
  return fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" opacity="{}"><title>{}</title></rect>)",
      x, y, w, h, colour_of(index), opacity, escaped(hint));
}

std::string level(double y, std::string_view text) {
  return line(left, y, right, y) + label(left - 8, y + 4, "end", text);
}

/// Puts a title, a caption under the axis and a legend around the marks.
std::string picture(const Group& group, const std::string& title, std::string_view caption,
                    const std::string& marks) {
  std::string legend;
  double y = bottom + 44;
  for (std::size_t i = 0; i < group.size(); ++i) {
    const auto worst = group[i]->findings.worst();
    const std::string name = group[i]->origin.label();
    y += legend_line;
    legend += box(left, y - 11, 12, 12, i, 1, name) +
              label(left + 20, y, "start",
                    escaped(name + (worst ? ": largest error " + ulp_text(worst->error) + " " +
                                                group[i]->get_unit_name()
                                          : "")));
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" )"
      R"(font-family="sans-serif" font-size="13" fill="#222"><title>{}</title>)"
      R"(<rect width="100%" height="100%" fill="#fff"/><g font-weight="bold">{}</g>{}{}{}</svg>)"
      "\n",
      width, y + 14, escaped(title), label(left, 20, "start", escaped(title)), marks,
      label((left + right) / 2, bottom + 40, "middle", caption), legend);
}

/// Linear for errors of a few ULP. Beyond, a double logarithm keeps those visible beside any other.
struct ErrorAxis {
  double most;

  [[nodiscard]] bool linear() const { return most <= 10; }
  [[nodiscard]] double y(double error) const {
    const auto bent = [&](double e) { return linear() ? e : std::log2(1 + std::log2(1 + e)); };
    return bottom - (bottom - top) * bent(error) / (bent(most) * 1.05);
  }
  [[nodiscard]] std::string levels() const {
    std::vector<double> ticks = {0, 0.5, 1, 2, 4, 10, 100, 1e4, 1e7, 1e15, 1e30};
    for (std::size_t i = 0; linear() && i < ticks.size(); ++i) {
      ticks[i] = static_cast<double>(i) * (most <= 2 ? 0.25 : most <= 4 ? 0.5 : 1);
    }
    std::string marks;
    for (const double tick : ticks) {
      marks += tick <= most ? level(y(tick), fmt::format("{:g}", tick)) : "";
    }
    return marks;
  }
};

/// The inputs of one sign, spaced by their bits, which is about by their logarithm.
struct Side {
  std::uint32_t sign;
  /// The bits of the magnitudes shown.
  std::uint32_t low = infinity_bits;
  std::uint32_t high = 0;
  double from = 0;
  double to = 0;

  [[nodiscard]] double extent() const { return high > low ? high - low : 0; }
  [[nodiscard]] bool has(std::uint32_t bits) const {
    return (bits & sign_bit) == sign && (bits & ~sign_bit) <= infinity_bits;
  }
  void include(std::uint32_t first, std::uint32_t end) {
    if (has(first)) {
      low = std::min({low, first & ~sign_bit, infinity_bits - 1});
      high = std::max(high, std::min(end - sign, infinity_bits));
    }
  }
  [[nodiscard]] double x(std::uint32_t bits) const {
    const double share = (std::clamp(bits - sign, low, high) - low) / extent();
    return sign == 0 ? from + (to - from) * share : to - (to - from) * share;
  }

  [[nodiscard]] std::string ticks() const {
    constexpr std::int64_t binade = 1 << 23;
    std::int64_t step = 1;
    while (static_cast<double>(step) * (to - from) / extent() < (step < binade / 8 ? 90 : 48)) {
      step *= 2;
    }
    std::string marks;
    const std::int64_t one = bits_of(1);
    for (std::int64_t bits = low + ((one - low) % step + step) % step; bits <= high; bits += step) {
      const float value = float_of(static_cast<std::uint32_t>(bits));
      const int power = bits == 0 ? 0 : static_cast<int>((bits - one) / binade);
      const std::string text =
          step < binade || power == 0 || (power >= -2 && power <= 10)
              ? fmt::format("{:.{}g}", value, step < binade / 64 ? 7 : 4)
              : fmt::format(R"(2<tspan dy="-6" font-size="10">{}</tspan>)", power);
      const double at = x(static_cast<std::uint32_t>(bits) | sign);
      marks += line(at, top, at, bottom) +
               label(at, bottom + 20, "middle", (sign == 0 ? "" : "−") + text);
    }
    return marks;
  }
};

template <class Visit>
void for_each_special_stretch(const Result& result, Visit visit) {
  for (int flaw = 0; flaw < special_flaw_count; ++flaw) {
    for (const Stretch& stretch : result.findings.flaws[flaw].where.joined()) {
      visit(flaw_words[flaw].label, stretch);
    }
  }
}

/// Leaves out the magnitudes at either end where nothing is to be seen.
std::vector<Side> sides_of(const Group& group, double least_error) {
  std::vector<Side> sides;
  for (const std::uint32_t sign : {sign_bit, 0U}) {
    Side side{sign};
    for (const Result* result : group) {
      for (const auto& [first, error] : result->findings.profile) {
        if (error >= least_error) {
          side.include(first, first + (1U << result->findings.detail.cell_bits));
        }
      }
      for_each_special_stretch(*result, [&](const char*, const Stretch& stretch) {
        side.include(stretch.first, stretch.last + 1);
      });
    }
    if (side.extent() > 0) {
      sides.push_back(side);
    }
  }
  if (sides.size() == 1) {
    sides[0].from = left;
    sides[0].to = right;
  } else if (sides.size() == 2) {
    const double share = sides[0].extent() / (sides[0].extent() + sides[1].extent());
    const double middle = left + (right - left) * std::clamp(share, 0.2, 0.8);
    sides[0].from = left;
    sides[0].to = middle - 24;
    sides[1].from = middle + 24;
    sides[1].to = right;
  }
  return sides;
}

/// The largest error in each column of pixels, and a band for each stretch of wrong special values.
std::string curve(const Result& result, std::size_t index, const Side& side,
                  const ErrorAxis& axis) {
  const auto column_of = [&](std::uint32_t bits) {
    return static_cast<std::size_t>(side.x(bits) - side.from);
  };
  std::vector<float> columns(static_cast<std::size_t>(side.to - side.from) + 1);
  for (const auto& [first, error] : result.findings.profile) {
    const std::uint32_t end = first + (1U << result.findings.detail.cell_bits);
    if (side.has(first) && end - side.sign > side.low && first - side.sign < side.high) {
      const auto [from, to] = std::minmax({column_of(first), column_of(end)});
      for (std::size_t column = from; column <= to; ++column) {
        columns[column] = std::max(columns[column], error);
      }
    }
  }
  std::string path = fmt::format("M{:.1f} {}", side.from, bottom);
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (column == 0 || columns[column] != columns[column - 1]) {
      path += fmt::format("H{:.1f}V{:.1f}", side.from + static_cast<double>(column),
                          axis.y(columns[column]));
    }
  }
  std::string marks = fmt::format(
      R"(<path d="{0}H{1:.1f}V{2}" stroke="{3}" stroke-width="1.3" fill="{3}" fill-opacity="0.1"/>)",
      path, side.to, bottom, colour_of(index));
  for_each_special_stretch(result, [&](const char* kind, const Stretch& stretch) {
    if (side.has(stretch.first)) {
      const auto [from, to] = std::minmax({side.x(stretch.first), side.x(stretch.last)});
      marks += box(from - 2, top - 8 + 5.0 * static_cast<double>(index), to - from + 4, 5, index, 1,
                   fmt::format("{}: {}", kind, stretch_text(stretch)));
    }
  });
  return marks;
}

}  // namespace

std::string_view colour_of(std::size_t index) {
  // Okabe and Ito's palette, which readers with colour blindness can tell apart.
  constexpr std::array colours = {"#d55e00", "#0072b2", "#009e73", "#cc79a7",
                                  "#e69f00", "#56b4e9", "#000000"};
  return colours[index % colours.size()];
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    safe += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return safe;
}

std::string error_plot(const Group& group) {
  double most = 0;
  bool any_special = false;
  for (const Result* result : group) {
    for (const auto& [first, error] : result->findings.profile) {
      most = std::max<double>(most, error);
    }
    for_each_special_stretch(*result, [&](const char*, const Stretch&) { any_special = true; });
  }
  const ErrorAxis axis{std::max(most, 1.0)};
  std::string marks = axis.levels();
  const std::vector<Side> sides = sides_of(group, std::min(most, 1.0) / 20);
  for (const Side& side : sides) {
    marks += side.ticks();
    for (std::size_t i = 0; i < group.size(); ++i) {
      marks += curve(*group[i], i, side, axis);
    }
  }
  if (sides.empty()) {
    marks += label((left + right) / 2, (top + bottom) / 2 - 8, "middle", "No error to draw");
  }
  return picture(
      group, group[0]->function + ": largest error in " + group[0]->get_unit_name() + ", by input",
      std::string(group[0]->arity == 1 ? "input" : "first argument") +
          (any_special ? "; bars at the top mark wrong special values" : ""),
      marks);
}

std::string histogram_plot(const Group& group) {
  constexpr int decades = 10;
  const auto y = [](double log_share) {
    return top - (bottom - top) * std::max(log_share / decades, -0.99);
  };
  std::string marks;
  for (int decade = 0; decade <= decades; decade += 2) {
    marks +=
        level(top + (bottom - top) * decade / decades,
              decade == 0 ? "all"
                          : fmt::format(R"(10<tspan dy="-6" font-size="10">−{}</tspan>)", decade));
  }
  std::size_t bins = bin_of(1.5) + 1;
  for (const Result* result : group) {
    const auto worst = result->findings.worst();
    bins = std::max(bins, worst ? bin_of(worst->error) + 1 : 0);
  }
  const double room = (right - left) / static_cast<double>(bins);
  const double bar = 0.8 * room / static_cast<double>(group.size());
  for (std::size_t bin = 0; bin < bins; ++bin) {
    const double x = left + room * static_cast<double>(bin);
    const std::string text = bin_text(bin);
    marks +=
        label(x + room / 2, bottom + 20, "middle",
              bin == histogram_edges.size() ? "more" : "≤ " + text.substr(text.rfind(' ') + 1));
    for (std::size_t i = 0; i < group.size(); ++i) {
      const Findings& findings = group[i]->findings;
      if (const std::uint64_t count = findings.histogram[bin]; count != 0) {
        const double at =
            y(std::log10(static_cast<double>(count) / static_cast<double>(findings.inputs)));
        marks += box(
            x + 0.1 * room + bar * static_cast<double>(i), at, bar, bottom - at, i, 0.85,
            fmt::format("{} {}: {} inputs", text, group[i]->get_unit_name(), count_text(count)));
      }
    }
  }
  return picture(group, group[0]->function + ": share of inputs, by error",
                 "error in " + group[0]->get_unit_name(), marks);
}

}  // namespace simt_math::verify
