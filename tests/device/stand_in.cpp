// A Device on the host, under the CUDA library's file name. With it the tests run all of the programs'
// GPU code but the kernels and the CUDA calls themselves.
#include <simt_math/array.h>

#include <chrono>
#include <cstdlib>
#include <cstring>

#include "cuda/device.hpp"

namespace simt_math::kernels {
namespace {

template <void (*Function)(const float*, float*, std::size_t)>
void of_one(const float* const* arguments, float* results, std::size_t count) {
  Function(arguments[0], results, count);
}

void arctangent(const float* const* arguments, float* results, std::size_t count) {
  simt_math_atan2f(arguments[0], arguments[1], results, count);
}

void spoiled_exp(const float* const* arguments, float* results, std::size_t count) {
  simt_math_expf(arguments[0], results, count);
  for (std::size_t i = 0; i < count; ++i) {
    results[i] *= arguments[0][i] == 1.2345678f ? 1.00001f : 1;
  }
}

void repeat_once(const float* const* arguments, float* results, std::size_t count, int /*times*/) {
  simt_math_expf(arguments[0], results, count);
}

class StandIn : public Device {
 public:
  [[nodiscard]] std::string name() const override { return "stand-in"; }
  [[nodiscard]] const DeviceKernel* kernels(bool /*fast_math*/) const override {
    static constexpr DeviceKernel list[] = {
        {"precise", "expf", {of_one<simt_math_expf>}, repeat_once},
        {"precise", "sinf", {of_one<simt_math_sinf>}, nullptr},
        {"precise", "acosf", {of_one<simt_math_acosf>}, nullptr},
        {"precise", "atan2f", {arctangent}, nullptr},
        {"cuda", "expf", {spoiled_exp}, repeat_once},
        {}};
    return list;
  }

  void* allocate(std::size_t bytes) override { return std::malloc(bytes); }
  void release(void* memory) override { std::free(memory); }
  void copy(void* to, const void* from, std::size_t bytes) override {
    std::memcpy(to, from, bytes);
  }

  void enumerate(float* column, std::uint32_t first, std::uint32_t step,
                 std::uint32_t count) override {
    for (std::uint32_t i = 0; i < count; ++i) {
      column[i] = verify::float_of(first + i * step);
    }
  }

  void screen(const verify::ScreenRules& rules, const verify::ScreenJob* jobs, std::size_t count,
              const float* results, verify::Screened* found) override {
    for (std::size_t job = 0; job < count; ++job) {
      found[job] = {};
      for (std::uint32_t i = 0; i < jobs[job].inputs.count; ++i) {
        found[job] = found[job] + rules.screen(jobs[job], results, i);
      }
    }
  }

  double seconds(const std::function<void()>& work) override {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
};

}  // namespace
}  // namespace simt_math::kernels

simt_math::kernels::Device* simt_math_open_device() {
  static simt_math::kernels::StandIn device;
  return &device;
}
