// The inputs of a check, as numbered tasks. A task depends on its number alone, so threads and
// shards may take them in any order.
#pragma once

#include <functional>
#include <vector>

#include "verify/sweep/options.hpp"
#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// What a task does with its inputs.
struct Visitor {
  /// If `mirrored`, the span's negatives belong to the task too.
  std::function<void(const Line& line, Span span, bool mirrored)> span;
  std::function<void(const std::vector<Arguments>& inputs)> list;
  /// The worst case that the task has met, for a search to climb from. It may be empty.
  std::function<std::optional<Case>()> peak;
  /// The spans from here on are the climb's.
  std::function<void()> start_climb;
};

struct Plan {
  std::uint64_t tasks = 0;
  std::function<void(std::uint64_t task, const Visitor& visitor)> visit;
};

/// It refers to the subject and the options, which must outlive it.
Plan plan_of(const Subject& subject, const Options& options);

/// The spans that the range and the sample leave of one argument.
std::vector<Span> selected_spans(const Options& options);

}  // namespace simt_math::verify
