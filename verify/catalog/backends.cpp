#include "verify/catalog/backends.hpp"

#include <algorithm>

#include "verify/catalog/named.hpp"

// src/backends.cmake lists the same.
#if defined(__x86_64__)
#define SIMT_MATH_HAS_AVX2 (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
#define SIMT_MATH_BACKENDS                                                 \
  SIMT_MATH_BACKEND(portable, "", true)                                    \
  SIMT_MATH_BACKEND(scalar, "", true)                                      \
  SIMT_MATH_BACKEND(avx128, "", true)                                      \
  SIMT_MATH_BACKEND(avx2, "AVX2 and FMA", SIMT_MATH_HAS_AVX2)              \
  SIMT_MATH_BACKEND(avx512, "AVX-512F", __builtin_cpu_supports("avx512f")) \
  SIMT_MATH_BACKEND(emulator, "AVX2 and FMA", SIMT_MATH_HAS_AVX2)
#elif defined(__aarch64__)
#define SIMT_MATH_BACKENDS              \
  SIMT_MATH_BACKEND(portable, "", true) \
  SIMT_MATH_BACKEND(scalar, "", true)   \
  SIMT_MATH_BACKEND(neon, "", true)     \
  SIMT_MATH_BACKEND(emulator, "", true)
#else
#define SIMT_MATH_BACKENDS              \
  SIMT_MATH_BACKEND(portable, "", true) \
  SIMT_MATH_BACKEND(scalar, "", true)   \
  SIMT_MATH_BACKEND(emulator, "", true)
#endif

#define SIMT_MATH_BACKEND(name, ...) \
  SIMT_MATH_DECLARE_BUILD(name) SIMT_MATH_DECLARE_BUILD(name##_fast_math)
SIMT_MATH_BACKENDS
#undef SIMT_MATH_BACKEND

// The emulator is built with -ffast-math for the baselines only: that flag does not change what the
// library asks of a device.
namespace simt_math::kernels::emulator_fast_math {
constexpr NamedKernel precise[1] = {};
constexpr NamedKernel fast[1] = {};
}  // namespace simt_math::kernels::emulator_fast_math

namespace simt_math::verify {

kernels::Kernel Build::find(const Function& function, Tier tier) const {
  const kernels::NamedKernel* entry = tiers[static_cast<std::size_t>(tier)];
  while (entry->name != nullptr && entry->name != function.base_name()) {
    ++entry;
  }
  return entry->parts[function.part];
}

const std::vector<Backend>& backends() {
#define SIMT_MATH_BACKEND(name, needs, runs_here)                     \
  {#name, needs, static_cast<bool>(runs_here), SIMT_MATH_BUILD(name), \
   SIMT_MATH_BUILD(name##_fast_math)},
  static const std::vector<Backend> list = {SIMT_MATH_BACKENDS};
#undef SIMT_MATH_BACKEND
  return list;
}

const Backend& find_backend(std::string_view name) {
  const Backend& backend =
      find_named(backends(), name, "backend", [](const Backend& b) { return b.name; });
  if (!backend.runs_here) {
    throw UsageError(
        fmt::format("backend '{}' needs {}, which this processor lacks", name, backend.needs));
  }
  return backend;
}

const Backend& widest_backend() {
  const auto last_host = backends().rbegin() + 1;
  return *std::find_if(last_host, backends().rend(), [](const Backend& b) { return b.runs_here; });
}

}  // namespace simt_math::verify
