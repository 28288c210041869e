// The device's part of `simt-bench fast-math` and `simt-bench peers`.
#include <fmt/format.h>

#include "bench/commands.hpp"
#include "bench/peers.hpp"
#include "verify/device/device.hpp"
#include "verify/report/result.hpp"

namespace simt_math::bench {
namespace {

using verify::DeviceArray;
using verify::gpu;

/// 256 MiB an array, well beyond any GPU's cache.
constexpr std::size_t streamed = std::size_t{1} << 26;
/// A few times the threads that a GPU holds, each of which then stays in its registers.
constexpr std::size_t repeated = std::size_t{1} << 21;
constexpr int repeats = 64;
/// A warp of the streaming kernel takes so many consecutive elements.
constexpr std::size_t elements_a_warp = 128;

class GpuTimer {
 public:
  explicit GpuTimer(int repetitions) : repetitions_(std::min(repetitions, 5)) {}

  /// In uniform warps all lanes have one typical input. In mixed ones they have dirty inputs.
  void fill(const Function& function, bool mixed) {
    const Workload workload(function, mixed ? Inputs::dirty : Inputs::typical);
    std::vector<float> pattern(Workload::size * elements_a_warp);
    for (int axis = 0; axis < function.arity(); ++axis) {
      for (std::size_t i = 0; i < pattern.size(); ++i) {
        pattern[i] = workload.argument(axis)[mixed ? i % Workload::size : i / elements_a_warp];
      }
      arguments_[axis].upload(pattern.data(), pattern.size());
      for (std::size_t filled = pattern.size(); filled < streamed; filled *= 2) {
        gpu().copy(arguments_[axis].data() + filled, arguments_[axis].data(),
                   filled * sizeof(float));
      }
    }
  }

  // Each is in picoseconds an element.
  double copying() {
    return least([&] {
             gpu().copy(results_.data(), arguments_[0].data(), streamed * sizeof(float));
           }) /
           streamed;
  }
  double streaming(const kernels::DeviceKernel& kernel) {
    return least([&] { kernel.parts[0](columns_.data(), results_.data(), streamed); }) / streamed;
  }
  double computing(const kernels::DeviceKernel& kernel) {
    return least([&] { kernel.repeat(columns_.data(), results_.data(), repeated, repeats); }) /
           repeated / repeats;
  }

 private:
  [[nodiscard]] double least(const std::function<void()>& work) const {
    double seconds = gpu().seconds(work);
    for (int i = 0; i < repetitions_; ++i) {
      seconds = std::min(seconds, gpu().seconds(work));
    }
    return seconds * 1e12;
  }

  int repetitions_;
  std::array<DeviceArray<float>, 2> arguments_ = {DeviceArray<float>(streamed),
                                                  DeviceArray<float>(streamed)};
  std::array<const float*, 2> columns_ = {arguments_[0].data(), arguments_[1].data()};
  DeviceArray<float> results_{streamed};
};

/// On the inputs that are timed, unless all are asked for.
Json errors_of(const Function& function, std::string_view family, bool fast_math, bool exhaustive) {
  verify::Options options;
  if (!exhaustive) {
    for (const Inputs inputs : {Inputs::typical, Inputs::dirty}) {
      const Workload workload(function, inputs);
      for (std::size_t i = 0; i < Workload::size; ++i) {
        options.inputs.push_back({workload.argument(0)[i], workload.argument(1)[i]});
      }
    }
  }
  const auto subject = verify::device_subject(function, family, fast_math);
  const verify::Findings found = subject ? check(*subject, options) : verify::Findings{};
  const auto worst = found.worst();
  return {{"max_ulp", worst ? Json(worst->error) : Json()},
          {"wrong_specials", found.wrong_specials()}};
}

}  // namespace

Json time_on_gpu(const Request& request, bool with_fast_math) {
  GpuTimer timer(request.repetitions);
  const double copying = timer.copying();
  Json rows = Json::array();
  for (const Function* function : request.functions) {
    const std::size_t first_row = rows.size();
    for (int mixed = 0; is_raced(*function) && mixed < 2; ++mixed) {
      timer.fill(*function, mixed != 0);
      std::size_t index = first_row;
      for (const std::string_view family : verify::device_families) {
        for (const bool fast_math : {false, true}) {
          const kernels::DeviceKernel* kernel =
              verify::find_on_device(*function, family, fast_math);
          if (kernel == nullptr || (!with_fast_math && (fast_math || family == "legacy"))) {
            continue;
          }
          if (mixed == 0) {
            rows.emplace_back(
                    Json{{"function", function->name}, {"form", family}, {"fast_math", fast_math}})
                .update(errors_of(*function, family, fast_math, request.exhaustive));
          }
          Json& row = rows[index++];
          const std::string warps = mixed == 0 ? "_uniform" : "_mixed";
          const double streaming = timer.streaming(*kernel);
          row["computing_ps" + warps] = timer.computing(*kernel);
          row["streaming_ps" + warps] = streaming;
          row["copy_share" + warps] = copying / streaming * (function->arity() + 1) / 2;
        }
      }
    }
  }
  fmt::print(
      "\n{}: ps an element in uniform and in mixed warps, bound by arithmetic and streaming; the "
      "share\n"
      "of a copy's {:.0f} GB/s; and errors on {}\n\n{}",
      gpu().name(), 8e3 / copying, request.exhaustive ? "all inputs" : "the timed inputs",
      as_table({{"function", "function"},
                {"form", "form"},
                {"fast_math", "fast-math"},
                {"computing_ps_uniform", "arithmetic", "{:.2f}"},
                {"computing_ps_mixed", "mixed", "{:.2f}"},
                {"streaming_ps_uniform", "streaming", "{:.2f}"},
                {"streaming_ps_mixed", "mixed", "{:.2f}"},
                {"copy_share_mixed", "of copy", "{:.2f}"},
                {"max_ulp", "max ULP", "{:.3g}"},
                {"wrong_specials", "wrong specials", "{:.0f}"}},
               rows));
  return {{"name", gpu().name()}, {"copy_ps", copying}, {"results", rows}};
}

}  // namespace simt_math::bench
