// What the programs need of a GPU. libsimt_math_cuda.so has it, and is loaded on demand, so that the
// programs build without CUDA and run without a driver. Each thread has a stream of its own.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "float/kernel.hpp"
#include "verify/sweep/screen.hpp"

namespace simt_math::kernels {

/// Runs the function so many times in a row on each element, in registers.
using RepeatKernel = void (*)(const float* const* arguments, float* results, std::size_t count,
                              int times);

/// Their arrays are in device memory, and they return without waiting.
struct DeviceKernel {
  /// precise, fast, legacy, cuda or intrinsic; or the precise tier on half or bfloat16.
  const char* family;
  const char* name;
  /// Null if the family lacks the function.
  Kernel parts[2];
  RepeatKernel repeat;
};

/// A failure of the device is a std::runtime_error.
class Device {
 public:
  virtual ~Device() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  /// Ended by a null name.
  [[nodiscard]] virtual const DeviceKernel* kernels(bool fast_math) const = 0;

  virtual void* allocate(std::size_t bytes) = 0;
  virtual void release(void* memory) = 0;
  /// In any direction. It waits for the stream, and for the copy if that goes to the host.
  virtual void copy(void* to, const void* from, std::size_t bytes) = 0;
  /// column[i] gets the bits first + i·step.
  virtual void enumerate(float* column, std::uint32_t first, std::uint32_t step,
                         std::uint32_t count) = 0;
  /// found[j] is the sum of `rules.screen` over job j. All three arrays are the device's.
  virtual void screen(const verify::ScreenRules& rules, const verify::ScreenJob* jobs,
                      std::size_t count, const float* results, verify::Screened* found) = 0;
  /// The device's own time for what `work` puts on the stream.
  virtual double seconds(const std::function<void()>& work) = 0;
};

}  // namespace simt_math::kernels

/// The one symbol that the library exports. Throws if there is no GPU or no driver.
extern "C" simt_math::kernels::Device* simt_math_open_device();
