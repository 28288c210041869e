// `simt-bench divergence`: the same arithmetic with early returns and with tail overrides.
#include <fmt/format.h>

#include <simt_math/lockstep/machine.hpp>

#include "bench/commands.hpp"

namespace simt_math::kernels {
namespace scalar {
extern const NamedKernel styles[];
}
namespace emulator {
extern const NamedKernel styles[];
}
}  // namespace simt_math::kernels

namespace simt_math::bench {
namespace {

/// Too many for a processor to learn the branches.
constexpr std::size_t size = 1U << 18;

std::vector<float> inputs_with(double special_share) {
  const verify::Interval typical = verify::find_function("logf").typical[0];
  std::vector<float> inputs(size);
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint64_t random = verify::scramble(i);
    const bool special = static_cast<double>(random >> 40) * 0x1p-24 < special_share;
    // NaN, the infinities and zero.
    inputs[i] =
        special ? dirt[random % 4] : typical.at(static_cast<double>(random % (1 << 24)) * 0x1p-24);
  }
  return inputs;
}

}  // namespace

Json compare_divergence(const Request& request) {
  verify::find_backend("emulator");
  Race race;
  Json rows = Json::array();
  std::vector<const double*> times;
  std::array<std::vector<float>, 2> results = {std::vector<float>(size), std::vector<float>(size)};
  for (const double percent : {0.0, 0.1, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 40.0, 50.0}) {
    const auto inputs = std::make_shared<std::vector<float>>(inputs_with(percent / 100));
    Json& row = rows.emplace_back(Json{{"special_percent", percent}});
    for (int style = 0; style < 2; ++style) {
      const auto call = [inputs, output = results[style].data()](kernels::Kernel kernel) {
        const float* const column = inputs->data();
        kernel(&column, output, size);
      };
      const std::string name = kernels::emulator::styles[style].name;
      lockstep::machine = {};
      call(kernels::emulator::styles[style].parts[0]);
      const lockstep::Counts& counts = lockstep::machine.counts;
      row[name + "_slots"] = static_cast<double>(counts.slots()) * counts.warp_size / size;
      row[name + "_lane_efficiency"] = counts.lane_efficiency();
      times.push_back(&race.enter([=] { call(kernels::scalar::styles[style].parts[0]); }, size));
    }
    const auto same = [](float a, float b) {
      return verify::canonical_bits(a) == verify::canonical_bits(b);
    };
    row["same_results"] =
        std::equal(results[0].begin(), results[0].end(), results[1].begin(), same) ? "yes" : "no";
  }
  race.run(request.repetitions);
  for (std::size_t i = 0; i < times.size(); ++i) {
    rows[i / 2][std::string(kernels::scalar::styles[i % 2].name) + "_ns"] = *times[i];
  }
  fmt::print(
      "One logarithm, written both ways: the emulator's slots a warp and lane efficiency, and "
      "this\n"
      "processor's ns for a scalar call\n\n{}",
      as_table({{"special_percent", "special, %", "{:g}"},
                {"early_returns_slots", "returns: slots", "{:.1f}"},
                {"early_returns_lane_efficiency", "lanes", "{:.2f}"},
                {"early_returns_ns", "ns", "{:.2f}"},
                {"tail_overrides_slots", "overrides: slots", "{:.1f}"},
                {"tail_overrides_lane_efficiency", "lanes", "{:.2f}"},
                {"tail_overrides_ns", "ns", "{:.2f}"},
                {"same_results", "same results"}},
               rows));
  return {{"results", rows}};
}

}  // namespace simt_math::bench
