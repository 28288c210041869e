#include "verify/sweep/diff.hpp"

#include <mutex>

#include "verify/sweep/array_checks.hpp"
#include "verify/sweep/batch.hpp"
#include "verify/sweep/parallel.hpp"
#include "verify/sweep/plan.hpp"

namespace simt_math::verify {
namespace {

struct Spread {
  int differing = 0;
  std::uint32_t widest = 0;
};

SIMT_MATH_WIDEST_VECTORS Spread measure(const float* a, const float* b, int count,
                                        std::uint32_t* __restrict distances) {
  int differing = 0;
  std::uint32_t widest = 0;
  for (int i = 0; i < count; ++i) {
    const std::uint32_t apart =
        std::max(rank_of(a[i]), rank_of(b[i])) - std::min(rank_of(a[i]), rank_of(b[i]));
    const std::uint32_t a_nan = std::isnan(a[i]) ? UINT32_MAX : 0;
    const std::uint32_t b_nan = std::isnan(b[i]) ? UINT32_MAX : 0;
    distances[i] = (apart & ~(a_nan | b_nan)) | (a_nan ^ b_nan);
    differing += distances[i] != 0 ? 1 : 0;
    widest = std::max(widest, std::uint32_t{distances[i]});
  }
  return {differing, widest};
}

void enter(const Difference& candidate, std::size_t kept, std::vector<Difference>& widest) {
  const auto beats = [](const Difference& a, const Difference& b) {
    return a.distance > b.distance ||
           (a.distance == b.distance && comes_before(a.first.arguments, b.first.arguments));
  };
  if (!std::binary_search(widest.begin(), widest.end(), candidate, beats)) {
    widest.insert(std::upper_bound(widest.begin(), widest.end(), candidate, beats), candidate);
    widest.resize(std::min(widest.size(), kept));
  }
}

/// Results cannot be compared unless the subject writes all of them and nothing else.
void require_correct_writes(const Subject& subject, Options options) {
  options.method = Method::none;
  Findings findings;
  run_tasks(subject.is_array ? 1 : 0, {}, {},
            [&](std::uint64_t /*index*/) { check_array_layouts(subject, options, findings); });
  for (const Tally& tally : findings.flaws) {
    if (tally.first) {
      throw UsageError("cannot compare " + subject.origin.label() + ": " + tally.first->call);
    }
  }
}

/// One task's part.
struct Comparison {
  const Subject& first;
  const Subject& second;
  std::size_t kept;
  Differences found = {};

  void compare(Batch& batch, bool consecutive) {
    batch.run(first);
    const Batch::Column first_results = batch.results;
    batch.run(second);
    std::array<std::uint32_t, Batch::capacity> distances;
    const auto [differing, widest] =
        measure(first_results.data(), batch.results.data(), batch.count, distances.data());
    found.inputs += batch.count;
    found.differing += differing;
    if (differing == 0) {
      return;
    }
    if (consecutive) {
      int from = 0;
      int to = batch.count - 1;
      while (distances[from] == 0) {
        ++from;
      }
      while (distances[to] == 0) {
        --to;
      }
      found.where.add({bits_of(batch.arguments[0][from]), bits_of(batch.arguments[0][to]),
                       static_cast<std::uint64_t>(differing)});
    }
    const auto least = [&] {
      return found.widest.size() < kept ? 0 : found.widest.back().distance;
    };
    for (int i = 0; i < batch.count && widest > least(); ++i) {
      if (distances[i] > least()) {
        enter(
            {{batch.input(i), first_results[i]}, {batch.input(i), batch.results[i]}, distances[i]},
            kept, found.widest);
      }
    }
  }
};

}  // namespace

Differences compare(const Subject& first, const Subject& second, const Options& options) {
  const InMode in(FloatMode::standard());
  require_correct_writes(first, options);
  require_correct_writes(second, options);
  Subject unpaired = first;
  unpaired.rules.parity = Parity::none;
  const Plan plan = plan_of(unpaired, options);
  const std::size_t kept = std::max<std::size_t>(options.worst, 1);
  Differences all;
  std::mutex merging;
  run_tasks(plan.tasks, options.shard, options.progress, [&](std::uint64_t task) {
    Comparison part{first, second, kept};
    Batch batch;
    const auto along = [&](const Line& line, Span span, bool /*mirrored*/) {
      batch.follow(line);
      for_each_batch(span, [&](Span inputs) {
        batch.enumerate(line, inputs);
        part.compare(batch, first.arity == 1);
      });
    };
    const auto listed = [&](const std::vector<Arguments>& inputs) {
      for_each_batch(inputs, batch, [&] { part.compare(batch, false); });
    };
    plan.visit(task, {along, listed, {}, {}});

    const std::lock_guard lock(merging);
    all.inputs += part.found.inputs;
    all.differing += part.found.differing;
    all.where.merge(part.found.where);
    for (const Difference& difference : part.found.widest) {
      enter(difference, kept, all.widest);
    }
  });
  for (Difference& difference : all.widest) {
    difference.first = first.judge(difference.first.arguments, difference.first.result);
    difference.second = second.judge(difference.second.arguments, difference.second.result);
  }
  return all;
}

}  // namespace simt_math::verify
