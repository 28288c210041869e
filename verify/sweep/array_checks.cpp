#include "verify/sweep/array_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "verify/sweep/array_buffers.hpp"
#include "verify/sweep/input_lists.hpp"

namespace simt_math::verify {
namespace {

/// Four registers of the widest vector.
constexpr int max_short_count = 4 * alignment_count;
constexpr int max_long_count = (1 << 16) + max_short_count - 1;

/// Returns whether there were any. `inputs` holds the call's inputs from `start` on, cyclically.
bool record_write_faults(const Subject& subject, const Batch& inputs, int start,
                         const SubjectCall& call, const WriteFaults& faults, Findings& findings) {
  const auto record = [&](Flaw flaw, int count, int index, const char* event) {
    const int nearest = std::max(std::min(index, call.count - 1), 0);
    findings[flaw].record(
        count, {{inputs.input((start + nearest) % inputs.count), call.results[nearest]},
                0,
                fmt::format("y[{}] {}; {}", index, event, call.describe(subject.arity))});
  };
  if (faults.unwritten_count != 0) {
    record(Flaw::unwritten_output, faults.unwritten_count, faults.first_unwritten_index,
           "is not written");
  }
  if (faults.out_of_bounds_index) {
    record(Flaw::out_of_bounds_write, 1, *faults.out_of_bounds_index, "is written");
  }
  return faults.unwritten_count != 0 || faults.out_of_bounds_index;
}

/// Calls `visit(index in the call, index in inputs, count)` on each contiguous part of a call.
template <class Visit>
void for_each_segment(const Batch& inputs, int start, int count, Visit visit) {
  for (int index = 0; index < count; start = 0) {
    const int segment_count = std::min(count - index, inputs.count - start);
    visit(index, start, segment_count);
    index += segment_count;
  }
}

/// Calls the subject on `inputs` from `start` on, cyclically. Returns nothing after a write fault.
std::optional<SubjectCall> call_in_layout(const Subject& subject, const Batch& inputs, int start,
                                          const ArrayLayout& layout, const ArrayBuffers& buffers,
                                          int guard_count, Findings& findings) {
  SubjectCall call{{}, buffers.get_results(layout), layout.count};
  for (int axis = 0; axis < subject.arity; ++axis) {
    float* const column = buffers.get_arguments(layout, axis);
    for_each_segment(inputs, start, call.count, [&](int index, int source_index, int count) {
      std::copy_n(&inputs.arguments[axis][source_index], count, column + index);
    });
    call.arguments[axis] = column;
  }
  const WriteFaults faults = call_subject(subject, call, guard_count);
  bool has_fault = record_write_faults(subject, inputs, start, call, faults, findings);
  for (int axis = 0; axis < subject.arity; ++axis) {
    for_each_segment(inputs, start, call.count, [&](int index, int source_index, int count) {
      if (std::memcmp(&inputs.arguments[axis][source_index], call.arguments[axis] + index,
                      count * sizeof(float)) != 0) {
        has_fault = true;
        findings[Flaw::out_of_bounds_write].record(
            1, {{inputs.input(source_index), call.results[index]},
                0,
                "an input array is written; " + call.describe(subject.arity)});
      }
    });
  }
  return has_fault ? std::nullopt : std::optional(call);
}

std::vector<ArrayLayout> list_padded_layouts() {
  std::vector<ArrayLayout> layouts;
  for (int count = 0; count <= Batch::capacity; ++count) {
    // Every pair of alignments for short arrays, then every alignment of each array, then one pair.
    const int pair_count = count <= max_short_count       ? alignment_count * alignment_count
                           : count <= 4 * max_short_count ? alignment_count
                                                          : 1;
    for (int pair = 0; pair < pair_count; ++pair) {
      const int offset = pair + count / alignment_count;
      layouts.push_back({count, offset % alignment_count,
                         (offset + pair / alignment_count + count) % alignment_count});
    }
  }
  for (int count = 2 * Batch::capacity; count <= max_long_count; count *= 2) {
    layouts.insert(layouts.end(), {{count, 0, 0}, {count + max_short_count - 1, 1, 3}});
  }
  return layouts;
}

/// Collects the distinct results of each input over many layouts.
class LayoutCheck {
 public:
  LayoutCheck(const Subject& subject, const Options& options, Findings& findings)
      : subject_(subject), method_(options.method), findings_(findings) {
    const std::vector<Arguments> inputs = pick_probe_inputs(subject, options, Batch::capacity);
    inputs_.assign(inputs.data(), static_cast<int>(inputs.size()));
    observations_.resize(inputs.size());
  }

  void run_layout(const ArrayLayout& layout) {
    constexpr int guard_count = 256;
    const auto start = static_cast<int>(scramble(++call_count_) % inputs_.count);
    const std::optional<SubjectCall> call =
        call_in_layout(subject_, inputs_, start, layout, buffers_, guard_count, findings_);
    if (!call) {
      return;
    }
    for_each_segment(inputs_, start, call->count, [&](int index, int source_index, int count) {
      for (int i = 0; i < count; ++i) {
        observe_result(observations_[source_index + i], *call, index + i);
      }
    });
  }

  /// A result is the layout's fault if another layout gave an allowed one. An input that is wrong
  /// in all layouts has an ordinary error, which is the sweep's to report.
  void judge_results() {
    for (int i = 0; method_ != Method::none && i < inputs_.count; ++i) {
      std::vector<Observation>& results = observations_[i];
      if (results.size() < 2) {
        continue;
      }
      const Arguments input = inputs_.input(i);
      const auto first_wrong = std::partition(
          results.begin(), results.end(),
          [&](const Observation& each) { return subject_.allows_result(input, each.result); });
      for (auto wrong = first_wrong; first_wrong != results.begin() && wrong != results.end();
           ++wrong) {
        findings_[Flaw::wrong_in_layout].record(
            wrong->count, {{input, wrong->result},
                           results[0].result,
                           wrong->call.describe_result(subject_.arity, wrong->index)});
      }
    }
  }

 private:
  struct Observation {
    float result;
    std::uint64_t count;
    /// Where it first occurred.
    SubjectCall call;
    int index;
  };

  static void observe_result(std::vector<Observation>& known, const SubjectCall& call, int index) {
    // Bounds the time and memory for a subject that returns random bits.
    constexpr std::size_t max_distinct_results = 64;
    for (Observation& observation : known) {
      if (canonical_bits(observation.result) == canonical_bits(call.results[index])) {
        ++observation.count;
        return;
      }
    }
    if (known.size() < max_distinct_results) {
      known.push_back({call.results[index], 1, call, index});
    }
  }

  Batch inputs_;
  const Subject& subject_;
  Method method_;
  Findings& findings_;
  ArrayBuffers buffers_{max_long_count};
  std::vector<std::vector<Observation>> observations_;
  std::uint64_t call_count_ = 0;
};

}  // namespace

void check_array_batch(const Subject& subject, const Batch& batch, Findings& findings,
                       std::vector<Changed>& changed) {
  if (record_write_faults(subject, batch, 0, batch.last_call, batch.write_faults, findings)) {
    return;
  }
  thread_local const ArrayBuffers buffers(max_short_count);
  const std::uint64_t random = scramble(batch.get_seed() + 1);
  const ArrayLayout layout{1 + static_cast<int>(random % std::min(max_short_count, batch.count)),
                           static_cast<int>((random >> 16) % alignment_count),
                           static_cast<int>((random >> 24) % alignment_count)};
  const auto start = static_cast<int>((random >> 32) % (batch.count - layout.count + 1));
  const std::optional<SubjectCall> call =
      call_in_layout(subject, batch, start, layout, buffers, default_guard_count, findings);
  if (!call ||
      std::memcmp(call->results, &batch.results[start], call->count * sizeof(float)) == 0) {
    return;
  }
  for (int i = 0; i < call->count; ++i) {
    if (canonical_bits(call->results[i]) != canonical_bits(batch.results[start + i])) {
      changed.push_back({start + i, call->results[i], call, i});
    }
  }
}

void check_array_layouts(const Subject& subject, const Options& options, Findings& findings) {
  static const std::vector<ArrayLayout> padded_layouts = list_padded_layouts();
  Findings layout_findings(findings.detail);
  LayoutCheck check(subject, options, layout_findings);
  for (const ArrayLayout& layout : padded_layouts) {
    check.run_layout(layout);
  }
  // A subject that writes out of bounds usually reads there too, and a crash would lose the report.
  if (layout_findings[Flaw::out_of_bounds_write].count == 0) {
    for (int count = 0; count <= 4 * max_short_count; ++count) {
      check.run_layout({count, 0, 0, ArrayLayout::Placement::after_guard_page});
      check.run_layout({count, 0, 0, ArrayLayout::Placement::before_guard_page});
    }
  }
  check.judge_results();
  findings.merge(layout_findings);
}

}  // namespace simt_math::verify
