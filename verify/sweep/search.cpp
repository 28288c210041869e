#include "verify/sweep/search.hpp"

#include <algorithm>
#include <cmath>

#include "verify/sweep/input_lists.hpp"

namespace simt_math::verify {
namespace {

constexpr std::uint64_t usual_tasks = 64;
constexpr std::uint64_t usual_lines = 4;
constexpr std::uint64_t usual_random_inputs = 1U << 19;
constexpr std::uint64_t usual_climbing_steps = 32;
constexpr std::uint32_t inputs_a_step = 1U << 16;

std::uint64_t divided_up(std::uint64_t a, std::uint64_t b) { return (a + b - 1) / b; }

class Search {
 public:
  Search(const Subject& subject, const Options& options)
      : subject_(subject),
        options_(options),
        fixed_lists_(fixed_lists(subject, options.sample)),
        spans_(selected_spans(options)) {
    divide_budget();
  }

  [[nodiscard]] std::uint64_t tasks() const { return tasks_; }

  void operator()(std::uint64_t task, const Visitor& visitor) const {
    for (std::uint64_t i = task; i < fixed_lists_.size(); i += tasks_) {
      visitor.list(selected(fixed_lists_[i]()));
    }
    for (std::uint64_t i = task; i * random_list_size < random_inputs_; i += tasks_) {
      const std::uint64_t first = i * random_list_size;
      visitor.list(random_inputs(subject_, options_.range, salt() + first,
                                 std::min(random_list_size, random_inputs_ - first)));
    }
    for (std::uint64_t i = task; i < line_spans_; i += tasks_) {
      visit_line_span(i, visitor);
    }
    if (visitor.peak && climbing_steps_ != 0) {
      visitor.start_climb();
      climb(task, visitor);
    }
  }

 private:
  /// MPFR judges each random input, so where lines are to be had those take most of the budget.
  void divide_budget() {
    // An order makes a reference a hundred times slower.
    const std::uint64_t usual_random =
        usual_random_inputs / (options_.sample ? 32 : 1) / (subject_.integer_axis == 0 ? 8 : 1);
    const std::uint64_t budget = options_.budget;
    if (!subject_.follows_lines) {
      random_inputs_ = budget == 0 ? usual_random : budget;
      tasks_ = usual_tasks * divided_up(random_inputs_, 4 * usual_random_inputs);
      return;
    }
    if (budget == 0) {
      random_inputs_ = usual_random;
      line_spans_ = usual_lines * spans_.size();
      climbing_steps_ = options_.sample ? 1 : usual_climbing_steps;
      return;
    }
    std::uint64_t inputs_a_line = 0;
    for (const Span span : spans_) {
      inputs_a_line += span.count;
    }
    tasks_ = usual_tasks * divided_up(budget, usual_lines << 32);
    climbing_steps_ = std::min(usual_climbing_steps, budget / 16 / tasks_ / inputs_a_step);
    const std::uint64_t rest = budget - tasks_ * climbing_steps_ * inputs_a_step;
    const std::uint64_t span_size = inputs_a_line / spans_.size();
    line_spans_ = (rest - std::min(rest, std::max(usual_random_inputs, rest >> 15))) / span_size;
    random_inputs_ = rest - line_spans_ * span_size;
  }

  [[nodiscard]] std::uint64_t salt() const {
    return options_.seed == 0 ? 0 : scramble(options_.seed);
  }

  [[nodiscard]] bool is_selected(const Arguments& arguments) const {
    return !options_.range || std::all_of(arguments.begin(), arguments.begin() + subject_.arity,
                                          [&](float x) { return options_.range->contains(x); });
  }

  [[nodiscard]] std::vector<Arguments> selected(std::vector<Arguments> inputs) const {
    const auto outside = [this](const Arguments& input) { return !is_selected(input); };
    inputs.erase(std::remove_if(inputs.begin(), inputs.end(), outside), inputs.end());
    return inputs;
  }

  /// Whether a fit can follow the line. A fixed argument that may be read as zero gives it two
  /// curves.
  [[nodiscard]] bool has_one_curve(const Line& line) const {
    const float fixed = line.fixed[1 - line.axis];
    const auto is_smooth = subject_.reference.is_smooth;
    return (!subject_.rules.may_flush || bits_of(flushed(fixed)) == bits_of(fixed)) &&
           (is_smooth == nullptr || is_smooth(line.fixed, line.axis));
  }

  /// Without a seed, the first lines have each argument beside a moderate value and an extreme one,
  /// or beside the ends of the range. The rest are random.
  [[nodiscard]] Line line_at(std::uint64_t index) const {
    const int axis = static_cast<int>(index % 2);
    Line line{{}, axis};
    if (index < usual_lines && options_.seed == 0) {
      constexpr std::array<float, usual_lines> usual = {1.7f, 0.984f, -1.3e-37f, 2.9e38f};
      const auto& range = options_.range;
      line.fixed[1 - axis] = !range ? usual[index] : index < 2 ? range->low : range->high;
      return line;
    }
    for (std::uint64_t attempt = 0; attempt == 0 || (attempt < 8 && !has_one_curve(line));
         ++attempt) {
      line.fixed =
          random_inputs(subject_, options_.range, scramble(salt() + index) + attempt, 1)[0];
    }
    return line;
  }

  void visit_line_span(std::uint64_t index, const Visitor& visitor) const {
    // Steps of a large prime spread a line that the budget cuts short over all magnitudes.
    constexpr std::uint64_t stride = 1'000'003;
    const std::uint64_t whole = line_spans_ / spans_.size() * spans_.size();
    const Line line = line_at(index < whole ? index / spans_.size()
                                            : whole / spans_.size() + index % usual_lines);
    if (has_one_curve(line)) {
      visitor.span(line, spans_[index % spans_.size() * stride % spans_.size()], false);
    }
  }

  /// Rounding errors differ between pairs of one ratio. Each step therefore rescales the worst pair
  /// so far and sweeps the floats around one of its arguments.
  void climb(std::uint64_t task, const Visitor& visitor) const {
    for (std::uint64_t step = 0; step < climbing_steps_; ++step) {
      const std::optional<Case> peak = visitor.peak();
      if (!peak) {
        return;
      }
      Line line{peak->arguments, static_cast<int>((task + step) % 2)};
      const std::uint64_t random = scramble(salt() + task + (step << 32));
      for (float& argument : line.fixed) {
        argument *= step < 2 ? 1 : random_mantissa(random) * 0.7f;
      }
      const Span span{bits_of(line.fixed[line.axis]) / inputs_a_step * inputs_a_step,
                      inputs_a_step};
      if (has_one_curve(line) && is_selected(line.at(span.first)) &&
          is_selected(line.at(span.last()))) {
        visitor.span(line, span, false);
      }
    }
  }

  const Subject& subject_;
  const Options& options_;
  std::vector<InputList> fixed_lists_;
  std::vector<Span> spans_;
  std::uint64_t tasks_ = usual_tasks;
  std::uint64_t random_inputs_ = 0;
  std::uint64_t line_spans_ = 0;
  std::uint64_t climbing_steps_ = 0;
};

}  // namespace

Plan search_plan(const Subject& subject, const Options& options) {
  const Search search(subject, options);
  return {search.tasks(), search};
}

}  // namespace simt_math::verify
