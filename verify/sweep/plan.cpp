#include "verify/sweep/plan.hpp"

#include <map>

#include "verify/sweep/batch.hpp"
#include "verify/sweep/search.hpp"

namespace simt_math::verify {
namespace {

Plan list_plan(const std::vector<Arguments>& inputs) {
  static constexpr std::size_t size = Batch::capacity;
  return {(inputs.size() + size - 1) / size, [&inputs](std::uint64_t task, const Visitor& visitor) {
            const Arguments* const first = &inputs[task * size];
            visitor.list({first, first + std::min(size, inputs.size() - task * size)});
          }};
}

/// The two sides of an odd or even function go together, so that they can be compared.
Plan sweep_plan(const Subject& subject, const Options& options) {
  std::vector<std::pair<Span, bool>> tasks;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> task_of;
  for (const Span span : selected_spans(options)) {
    const auto [mirror, is_new] =
        task_of.try_emplace({span.first & ~sign_bit, span.count}, tasks.size());
    if (is_new || subject.rules.parity == Parity::none) {
      tasks.emplace_back(span, false);
    } else {
      tasks[mirror->second].second = true;
    }
  }
  return {tasks.size(), [tasks](std::uint64_t task, const Visitor& visitor) {
            visitor.span(Line{}, tasks[task].first, tasks[task].second);
          }};
}

}  // namespace

std::vector<Span> selected_spans(const Options& options) {
  const std::vector<Span> spans = spans_of(options.range);
  return options.sample ? sample_of(spans) : spans;
}

Plan plan_of(const Subject& subject, const Options& options) {
  if (!options.inputs.empty()) {
    return list_plan(options.inputs);
  }
  return subject.arity == 1 ? sweep_plan(subject, options) : search_plan(subject, options);
}

}  // namespace simt_math::verify
