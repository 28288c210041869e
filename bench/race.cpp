#include "bench/race.hpp"

#include <benchmark/benchmark.h>

#include <cmath>
#include <functional>
#include <memory>
#include <string>

namespace simt_math::bench {
namespace {

constexpr double seconds_a_repetition = 2e-4;

/// Hands each repetition's time a call to `record`, with the name that it was registered under.
class Collector : public benchmark::BenchmarkReporter {
 public:
  explicit Collector(std::function<void(const std::string&, double)> record)
      : record_(std::move(record)) {}

  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration) {
        record_(run.run_name.function_name, run.GetAdjustedRealTime());
      }
    }
  }

 private:
  std::function<void(const std::string&, double)> record_;
};

}  // namespace

const double& Race::enter(kernels::Kernel kernel, const Function& function, Inputs inputs) {
  if (kernel == nullptr) {
    return enter(nullptr, 1);
  }
  const auto workload = std::make_shared<Workload>(function, inputs);
  return enter([=] { workload->run(kernel); }, Workload::size);
}

const double& Race::enter(std::function<void()> call, std::size_t elements) {
  entries_.push_back({std::move(call), elements, std::nan("")});
  return entries_.back().nanoseconds;
}

void Race::run(int repetitions) {
  std::string program = "simt-bench";
  std::string flag = "--benchmark_enable_random_interleaving=true";
  std::array words = {program.data(), flag.data()};
  int count = words.size();
  benchmark::Initialize(&count, words.data());

  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const auto measure = [&entry = entries_[i]](benchmark::State& state) {
      entry.call();  // warms the caches, before the clock starts
      while (state.KeepRunning()) {
        entry.call();
      }
    };
    if (entries_[i].call) {
      benchmark::RegisterBenchmark(std::to_string(i).c_str(), measure)
          ->MinTime(seconds_a_repetition)
          ->Repetitions(repetitions)
          ->UseRealTime();
    }
  }

  Collector collector([this](const std::string& name, double nanoseconds) {
    Entry& entry = entries_[std::stoul(name)];
    entry.nanoseconds =
        std::fmin(entry.nanoseconds, nanoseconds / static_cast<double>(entry.elements));
  });
  benchmark::RunSpecifiedBenchmarks(&collector);
  benchmark::ClearRegisteredBenchmarks();
}

}  // namespace simt_math::bench
