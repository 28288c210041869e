// `simt-bench sweep`: what the verifier adds to the time of a function on all inputs.
#include <fmt/format.h>

#include <chrono>

#include "bench/commands.hpp"
#include "verify/catalog/target.hpp"
#include "verify/sweep/batch.hpp"
#include "verify/sweep/parallel.hpp"

namespace simt_math::bench {
namespace {

using namespace verify;

/// With nothing judged, on the threads that a sweep has.
double seconds_alone(const Subject& subject) {
  const auto start = std::chrono::steady_clock::now();
  const std::vector<Span> spans = spans_of({});
  run_tasks(spans.size(), {}, {}, [&](std::uint64_t i) {
    Batch batch;
    const float* const column = batch.arguments[0].data();
    for_each_batch(spans[i], [&](Span inputs) {
      batch.enumerate({}, inputs);
      subject.run(&column, batch.results.data(), inputs.count);
    });
  });
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

Json time_sweeps(const Request& request) {
  Json rows = Json::array();
  for (const Function* function : request.functions) {
    if (function->arity() == 1) {
      const Subject subject = Target{function, Tier::precise, request.backend}.subject();
      const double alone = seconds_alone(subject);
      const double whole = sweep(subject).seconds;
      rows.push_back({{"function", function->name},
                      {"sweep_s", whole},
                      {"function_s", alone},
                      {"verifier_s", whole - alone}});
    }
  }
  fmt::print("{}", as_table({{"function", "Function"},
                             {"sweep_s", "Sweep, s", "{:.2f}"},
                             {"function_s", "Function alone", "{:.2f}"},
                             {"verifier_s", "Verifier's own", "{:.2f}"}},
                            rows));
  return {{"rows", rows}};
}

}  // namespace simt_math::bench
