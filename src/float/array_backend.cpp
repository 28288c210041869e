#include "float/array_backend.hpp"

#include <simt_math/array.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <simt_math/lane/cpu_features.hpp>

// From the widest down, each with the condition for running it. src/backends.cmake lists the same.
// clang-format off
#if defined(__x86_64__)
#define SIMT_MATH_ARRAY_BACKENDS(each)                                             \
  each(avx512, cpu::has_features(cpu::avx512f | cpu::avx2 | cpu::fma | cpu::f16c)) \
  each(avx2, cpu::has_features(cpu::avx2 | cpu::fma | cpu::f16c))                  \
  each(portable, true)
namespace cpu = simt_math::lane::cpu;
#elif defined(__aarch64__)
#define SIMT_MATH_ARRAY_BACKENDS(each) each(neon, true) each(portable, true)
#else
#define SIMT_MATH_ARRAY_BACKENDS(each) each(portable, true)
#endif
// clang-format on

namespace simt_math::kernels {

#define SIMT_MATH_DECLARE(name, ...) \
  namespace name {                   \
  extern const ArrayKernels arrays;  \
  }
SIMT_MATH_ARRAY_BACKENDS(SIMT_MATH_DECLARE)

namespace {

/// The widest backend that this processor supports, of those named `name` unless that is null.
const ArrayKernels* find_backend(const char* name) {
#define SIMT_MATH_CONSIDER(backend, is_supported)                                            \
  if ((is_supported) && (name == nullptr || std::strcmp(name, backend::arrays.name) == 0)) { \
    return &backend::arrays;                                                                 \
  }
  SIMT_MATH_ARRAY_BACKENDS(SIMT_MATH_CONSIDER)
  return nullptr;
}

/// The system may report the total of several last-level caches, of which a core uses one.
std::size_t get_last_level_cache_size() {
  constexpr long maximum_size = 32L << 20;
#if defined(_SC_LEVEL3_CACHE_SIZE)
  const long size = sysconf(_SC_LEVEL3_CACHE_SIZE);
#else
  const long size = 0;
#endif
  return size > 0 && size < maximum_size ? size : maximum_size;
}

}  // namespace

std::atomic<const ArrayKernels*> selected_backend{nullptr};
std::atomic<std::size_t> streaming_threshold{0};

const ArrayKernels& select_backend() {
  const ArrayKernels* backend = find_backend(nullptr);
  if (const char* const name = std::getenv("SIMT_MATH_BACKEND"); name != nullptr && *name != '\0') {
    if (const ArrayKernels* const requested = find_backend(name); requested != nullptr) {
      backend = requested;
    } else {
      std::fprintf(stderr,
                   "simt_math: SIMT_MATH_BACKEND=%s names no backend of this processor; using %s\n",
                   name, backend->name);
    }
  }
  // Arrays that exceed the last-level cache would only evict each other from it.
  streaming_threshold = get_last_level_cache_size();
  selected_backend = backend;
  return *backend;
}

}  // namespace simt_math::kernels

const char* simt_math_backend() { return simt_math::kernels::get_backend().name; }
