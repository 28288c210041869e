// Array kernels: a function over arrays, compiled once for each backend.
#pragma once

#include <cstddef>

namespace simt_math::kernels {

/// results[i] = f(arguments[0][i], arguments[1][i], ...), for any count and alignment.
using Kernel = void (*)(const float* const* arguments, float* results, std::size_t count);

/// Each build exports arrays of these, ended by a null name. They are plain data, so that looking
/// one up runs none of that build's instructions.
struct NamedKernel {
  const char* name;
  /// One for each result.
  Kernel parts[2];
};

}  // namespace simt_math::kernels
