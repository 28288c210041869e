#include "verify/report/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace simt_math::verify {

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names = {"pass", "fail", "undecided", "unjudged"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(Method method) {
  constexpr std::array<std::string_view, all_methods.size()> names = {"fit", "mpfr", "none"};
  return names[static_cast<std::size_t>(method)];
}

std::string bound_text(const Rules& rules) {
  return fmt::format("{} {}", rules.inclusive ? "at most" : "below", rules.bound);
}

std::string append_other_unit(const std::string& number, const Result& result) {
  return result.unit_definition.empty() ? number : number + " " + result.get_unit_name();
}

std::string count_text(std::uint64_t count) { return fmt::to_string(fmt::group_digits(count)); }

std::string input_text(const Arguments& arguments, int arity) {
  return fmt::format("{} ({})", hex(arguments, arity),
                     fmt::join(arguments.begin(), arguments.begin() + arity, ", "));
}

std::string exact_text(double exact) {
  if (std::abs(exact) == largest_exact) {
    return fmt::format("beyond {:.0e}", exact);
  }
  if (std::abs(exact) == smallest_exact) {
    return fmt::format("between 0 and {:.0e}", exact);
  }
  return std::isnan(exact) ? "nan" : fmt::format("{:.15g}", exact);
}

std::string ulp_text(double error) {
  if (error == wrong_special) {
    return "wrong special value";
  }
  if (error >= 1e5) {
    return fmt::format("{:.3g}", error);
  }
  const double rounded = std::round(error * 1e5) / 1e5;
  const bool rounds_onto_bound = rounded != error && rounded >= 1 && rounded == std::floor(rounded);
  return fmt::format("{:.5f}",
                     rounded + (rounds_onto_bound ? std::copysign(1e-5, error - rounded) : 0));
}

std::array<float, 2> ends_of(const Stretch& stretch) {
  const bool negative = (stretch.first & sign_bit) != 0;
  return {float_of(negative ? stretch.last : stretch.first),
          float_of(negative ? stretch.first : stretch.last)};
}

std::string stretch_text(const Stretch& stretch) {
  const auto [low, high] = ends_of(stretch);
  if (stretch.first == stretch.last) {
    return fmt::format("at {}", low);
  }
  const bool all = stretch.count == std::uint64_t{stretch.last} - stretch.first + 1;
  return fmt::format("{} to {} ({}{}{})", low, high, all ? "all " : "", count_text(stretch.count),
                     all ? "" : " of them");
}

std::string binade_text(std::uint32_t binade) {
  const char* const sign = binade >= binade_of(sign_bit) ? "-" : "";
  const auto field = static_cast<int>(binade % binade_of(sign_bit));
  if (field == 0 || field == static_cast<int>(binade_of(infinity_bits))) {
    return fmt::format(field == 0 ? "{0}0 to {0}2^-126" : "{0}inf and NaN", sign);
  }
  return fmt::format("{0}2^{1} to {0}2^{2}", sign, field - 127, field - 126);
}

std::string bin_text(std::size_t bin) {
  const auto edge = [](std::size_t i) {
    const double value = histogram_edges[i];
    return value < 1000 ? fmt::to_string(value) : fmt::format("2^{}", std::ilogb(value));
  };
  if (bin == histogram_edges.size()) {
    return "over " + edge(bin - 1);
  }
  return (bin == 0 ? "0" : edge(bin - 1)) + " to " + edge(bin);
}

}  // namespace simt_math::verify
