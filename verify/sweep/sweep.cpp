#include "verify/sweep/sweep.hpp"

#include <mutex>

#include "verify/sweep/array_checks.hpp"
#include "verify/sweep/parallel.hpp"
#include "verify/sweep/plan.hpp"
#include "verify/sweep/span_check.hpp"

namespace simt_math::verify {
namespace {

/// A profile has at most about 4,096 points, and none finer than a tile.
Detail detail_of(const Options& options) {
  std::uint64_t floats = 0;
  for (const Span span : spans_of(options.range)) {
    floats += span.count;
  }
  Detail detail{std::max<std::size_t>(options.worst, 1), 11};
  while (floats >> detail.cell_bits > 4096) {
    ++detail.cell_bits;
  }
  return detail;
}

void run_task(const Subject& subject, const Options& options, const Plan& plan, std::uint64_t task,
              Findings& findings) {
  std::optional<std::uint64_t> digest_before_climb;
  const Visitor visitor{
      [&](const Line& line, Span span, bool mirrored) {
        check_span(subject, options, line, span, mirrored, findings);
      },
      [&](const auto& inputs) { check_list(subject, options.method, inputs, findings); },
      [&] {
        return findings.leaders.empty() ? std::nullopt : std::optional<Case>(findings.leaders[0]);
      },
      [&] { digest_before_climb = findings.digest; }};
  try {
    plan.visit(task, visitor);
    if (task == 0 && subject.is_array) {
      check_array_layouts(subject, options, findings);
    }
  } catch (const std::exception& error) {
    findings.exception = error.what();
  }
  // A climb's path depends on the reference, which a comparison of digests does without.
  findings.digest = digest_before_climb.value_or(findings.digest);
}

}  // namespace

Findings check(const Subject& subject, const Options& options) {
  const InMode in(FloatMode::standard());
  const Plan plan = plan_of(subject, options);
  Findings all(detail_of(options));
  std::mutex merging;
  run_tasks(plan.tasks, options.shard, options.progress, [&](std::uint64_t task) {
    Findings findings(all.detail);
    run_task(subject, options, plan, task, findings);
    const std::lock_guard lock(merging);
    all.merge(findings);
  });

  const std::vector<Case*> shown = all.cases();
  run_tasks(shown.size(), {}, {}, [&](std::uint64_t i) {
    *shown[i] = subject.judge(shown[i]->arguments, shown[i]->result);
  });
  return all;
}

}  // namespace simt_math::verify
