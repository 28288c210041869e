// The inputs that functions are timed on.
#pragma once

#include <array>
#include <string_view>

#include "verify/catalog/backends.hpp"

namespace simt_math::bench {

using verify::Function;

enum class Inputs : std::uint8_t {
  typical,  ///< drawn from the function's usual range
  wide,     ///< random bit patterns in its domain
  dirty,    ///< typical, with one element in 16 NaN, ±inf, zero, subnormal or huge
};

inline constexpr std::array dirt = {std::numeric_limits<float>::quiet_NaN(),
                                    std::numeric_limits<float>::infinity(),
                                    -std::numeric_limits<float>::infinity(),
                                    0.0f,
                                    1e-40f,
                                    1e30f};

inline constexpr std::array all_inputs = {Inputs::typical, Inputs::wide, Inputs::dirty};
std::string_view name_of(Inputs inputs);

/// Arguments and room for results, small enough to stay in the first-level cache.
class Workload {
 public:
  static constexpr std::size_t size = 2048;

  /// The same inputs on every run and every machine.
  Workload(const Function& function, Inputs inputs);

  void run(kernels::Kernel kernel, std::size_t count = size);

  [[nodiscard]] const float* argument(int index) const { return arrays_[index].values.data(); }
  [[nodiscard]] const float* results() const { return arrays_.back().values.data(); }

 private:
  struct alignas(64) Array {
    std::array<float, size> values;
    /// Arrays a multiple of 4 KiB apart would make loads wait on unrelated stores.
    std::array<char, 1024> stagger;
  };
  std::array<Array, verify::max_arity + 1> arrays_{};
};

}  // namespace simt_math::bench
