// Compiles a user's C or C++ file into a library that says where one function is and how to call it.
#pragma once

#include <string>
#include <vector>

#include "verify/foreign/library.hpp"
#include "verify/foreign/signature.hpp"

namespace simt_math::verify {

struct Source {
  std::string file;
  /// As the file would write it: it may be static, in a namespace, overloaded or a template.
  std::string symbol;
  int arity = 1;
  /// Null to let the compiler find it.
  const Signature* signature = nullptr;
  std::vector<std::string> compiler;
  std::vector<std::string> flags;
  /// The function is a __device__ one, and the compiler is nvcc.
  bool on_gpu = false;
};

/// The path of the library, which lasts as long as this process and its children. Throws UsageError
/// after the compiler's own messages if it does not compile.
std::string compile(const Source& source);

/// A library that was compiled for the GPU has a kernels::Kernel of this name.
inline constexpr const char* device_kernel_symbol = "simt_ulp_device_kernel";

struct Compiled {
  void* function;
  const Signature& signature;
};
/// Throws UsageError if the symbol names a function that the source only declares or takes from the
/// standard library.
Compiled function_in(const Library& compiled, const Source& source);

}  // namespace simt_math::verify
