// The array library's backend, which the first call selects.
#pragma once

#include <atomic>
#include <cstddef>

#include "float/array_kernels.hpp"

#pragma GCC visibility push(hidden)
namespace simt_math::kernels {

/// Null until `select_backend` has run.
extern std::atomic<const ArrayKernels*> selected_backend;
/// In bytes of all operands: larger calls use non-temporal stores. Set by `select_backend`.
extern std::atomic<std::size_t> streaming_threshold;

[[gnu::cold]] const ArrayKernels& select_backend();

SIMT_MATH_HOST_INLINE const ArrayKernels& get_backend() {
  const ArrayKernels* const backend = selected_backend.load(std::memory_order_acquire);
  return __builtin_expect(backend != nullptr, 1) ? *backend : select_backend();
}

}  // namespace simt_math::kernels
#pragma GCC visibility pop
