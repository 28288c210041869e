// The loop of a kernel that only the verifier and the benchmark call. The build defines SIMT_MATH_KERNEL_BACKEND as one of the names in
// `backend` below, and SIMT_MATH_KERNEL_BUILD as the namespace to export from.
#pragma once

#include <cstddef>
#include <simt_math/array/loop.hpp>
#include <utility>

#include "float/kernel.hpp"
#include "float/view.hpp"

#if defined(SIMT_MATH_KERNEL_EMULATED)
#include <simt_math/lockstep/warp.hpp>
#endif

namespace simt_math::kernels {

// Plain floats and vectors go through the overloads that a user's call would.
namespace backend {
using portable = lane::Float<lane::Portable>;
using scalar = float;
using avx128 = float __attribute__((vector_size(16)));
#if SIMT_MATH_AVX2
using avx2 = lane::Float<lane::Bulk<lane::Avx2>>;
#endif
#if SIMT_MATH_AVX512
using avx512 = lane::Float<lane::Bulk<lane::Avx512>>;
#endif
#if SIMT_MATH_NEON
using neon = lane::Float<lane::Bulk<lane::Neon>>;
#endif
#if defined(SIMT_MATH_KERNEL_EMULATED)
using emulator = lockstep::Warp;
#endif
}  // namespace backend

/// How a block of elements enters and leaves the type that a function is called on.
template <class T>
struct Block {
  static constexpr std::size_t size = lane::lanes_of<T>;
  SIMT_MATH_INLINE static T load(const float* source) {
    T block;
    __builtin_memcpy(&block, source, sizeof block);
    return block;
  }
  SIMT_MATH_INLINE static void store(T block, float* destination) {
    __builtin_memcpy(destination, &block, sizeof block);
  }
};
template <class B>
struct Block<lane::Float<B>> {
  static constexpr std::size_t size = B::lanes;
  SIMT_MATH_INLINE static lane::Float<B> load(const float* source) {
    return lane::Float<B>::load(source);
  }
  SIMT_MATH_INLINE static void store(const lane::Float<B>& block, float* destination) {
    block.store(destination);
  }
};
using KernelBlock = Block<backend::SIMT_MATH_KERNEL_BACKEND>;

// Not inlined, so that the tail below does not compile the function a second time.
template <class Function, class... Pointers>
[[gnu::noinline]] static void run_blocks(float* results, std::size_t count, Pointers... arguments) {
  for (std::size_t i = 0; i < count; i += KernelBlock::size) {
    KernelBlock::store(Function::run(KernelBlock::load(arguments + i)...), results + i);
  }
}

template <class Function, std::size_t... Argument>
static void run_kernel(const float* const* arguments, float* results, std::size_t count) {
  const std::size_t tail = count % KernelBlock::size;
  const std::size_t whole = count - tail;
  run_blocks<Function>(results, whole, arguments[Argument]...);
  if (tail == 0) {
    return;
  }
  // The spare lanes repeat the last element, so they take no branch that it does not.
  float padded[sizeof...(Argument)][KernelBlock::size];
  for (std::size_t i = 0; i < KernelBlock::size; ++i) {
    ((padded[Argument][i] = arguments[Argument][i < tail ? whole + i : count - 1]), ...);
  }
  run_blocks<Function>(padded[0], KernelBlock::size,
                       static_cast<const float*>(padded[Argument])...);
  __builtin_memcpy(results + whole, padded[0], tail * sizeof(float));
}

template <class Function, std::size_t... Argument>
static constexpr Kernel kernel_over(std::index_sequence<Argument...> /*arguments*/) {
  return run_kernel<Function, Argument...>;
}

/// Calls a view as the public overloads do.
template <class Entry>
struct Call {
  template <class T, class... Rest>
  SIMT_MATH_INLINE static T run(const T& first, const Rest&... rest) {
    if constexpr (lane::is_same<T, float>) {
      return lane::call<Entry, float>(first, rest...);
    } else {
      return lane::Wide<T>::template run<Entry>(first, rest...);
    }
  }
};

}  // namespace simt_math::kernels

#define SIMT_MATH_KERNEL_PART(tier, name, signature, part)        \
  kernel_over<Call<SIMT_MATH_VIEW(tier, name, signature, part)>>( \
      std::make_index_sequence<SIMT_MATH_SHAPE(signature).arity>{})

/// The `NamedKernel` of body::tier::name_entry.
#define SIMT_MATH_KERNEL(tier, name, signature)      \
  {#name,                                            \
   {SIMT_MATH_KERNEL_PART(tier, name, signature, 0), \
    SIMT_MATH_KERNEL_PART(tier, name, signature, 1)}},
