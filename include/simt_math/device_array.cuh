// Every elementwise function over arrays in device memory, as one kernel on a stream.
//
//     simt_math::device::atanf(x, y, n, stream);
//     simt_math::device::fast::powf(x, 2.2f, y, n, stream);
//
// The signatures are array.hpp's, with a stream at the end. Each returns the status of its own
// launch, and does not wait. An output may be the same array as an input with elements of the same
// size; an overlap on which threads would race gives cudaErrorInvalidValue, and nothing is launched.
// Only the functions that a file calls are compiled.
#pragma once

#include <cuda_runtime.h>

#include "array/device_function.cuh"
#include "array/group.hpp"
#include "array/operands.h"
#include "array/overlap.hpp"
#include "half.cuh"

namespace simt_math::device {
namespace detail {

inline constexpr int threads_a_block = 256;

// Static, so that a file built with --use_fast_math keeps its kernels to itself.
template <class Function, class... Operands>
static __global__ void __launch_bounds__(threads_a_block)
    each_group(Function function, std::ptrdiff_t offset, std::ptrdiff_t count,
               Operands... operands) {
  const auto thread = static_cast<std::ptrdiff_t>(blockIdx.x) * threads_a_block + threadIdx.x;
  lane::Group{4 * thread - offset, count}.run(function, operands...);
}

template <class First, class... Rest>
static auto first_output(First first, Rest... rest) {
  if constexpr (std::is_pointer_v<First>) {
    return first;
  } else {
    return first_output(rest...);
  }
}

template <class T>
static lane::OperandLayout get_layout(const Operand<T>& input) {
  return lane::get_layout(input.array, input.is_scalar);
}
template <class T>
static lane::OperandLayout get_layout(T* output) {
  return lane::get_layout(output);
}

/// Operands are inputs, and pointers are outputs.
template <class Function, class... Operands>
static cudaError_t launch(Function function, std::size_t n, cudaStream_t stream,
                          Operands... operands) {
  if (n == 0) {
    return cudaSuccess;
  }
  const lane::OperandLayout layouts[] = {detail::get_layout(operands)...};
  const lane::Hazards hazards = lane::find_hazards(layouts, n);
  std::ptrdiff_t offset = lane::Group::offset_for(first_output(operands...));
  const std::size_t blocks = (n + offset - 1) / (4 * threads_a_block) + 1;
  if (blocks > 0x7fffffff || hazards.ascending.exists || hazards.descending.exists) {
    return cudaErrorInvalidValue;
  }
  lane::Assign<Function, (int{std::is_pointer_v<Operands>} + ...)> assign{function};
  auto count = static_cast<std::ptrdiff_t>(n);
  void* arguments[] = {&assign, &offset, &count, &operands...};
  // Unlike cudaGetLastError after <<< >>>, this neither returns nor clears an earlier call's error.
  return cudaLaunchKernel(each_group<decltype(assign), Operands...>,
                          dim3(static_cast<unsigned>(blocks)), dim3(threads_a_block), arguments, 0,
                          stream);
}

template <class Function, class Y, class... T>
static cudaError_t launch_transform(Function function, Y* y, std::size_t n, cudaStream_t stream,
                                    const T*... inputs) {
  return launch(lane::ElementFunction<Function, Y>{function}, n, stream, Operand<T>(inputs)..., y);
}

/// A type that depends on a template's parameter, so that its use waits for a call.
template <class T, class>
struct Later {
  using Type = T;
};

}  // namespace detail

// y[i] = function(inputs[i]...), for one to four arrays and a __device__ function object of your own.
// A generic one is called on lanes, and gives the bits that it gives in simt_math::transform.

template <class A, class Y, class Function>
static cudaError_t transform(const A* a, Y* y, std::size_t n, Function function,
                             cudaStream_t stream = nullptr) {
  return detail::launch_transform(function, y, n, stream, a);
}

template <class A, class B, class Y, class Function>
static cudaError_t transform(const A* a, const B* b, Y* y, std::size_t n, Function function,
                             cudaStream_t stream = nullptr) {
  return detail::launch_transform(function, y, n, stream, a, b);
}

template <class A, class B, class C, class Y, class Function>
static cudaError_t transform(const A* a, const B* b, const C* c, Y* y, std::size_t n,
                             Function function, cudaStream_t stream = nullptr) {
  return detail::launch_transform(function, y, n, stream, a, b, c);
}

template <class A, class B, class C, class D, class Y, class Function>
static cudaError_t transform(const A* a, const B* b, const C* c, const D* d, Y* y, std::size_t n,
                             Function function, cudaStream_t stream = nullptr) {
  return detail::launch_transform(function, y, n, stream, a, b, c, d);
}

#define SIMT_MATH_PLAIN(name, operands)                                                     \
  SIMT_MATH_CALLER(name##_caller, SIMT_MATH_TIER::name)                                     \
  template <class Unused = void>                                                            \
  static cudaError_t name(operands(SIMT_MATH_OPERAND, SIMT_MATH_OUTPUT), std::size_t n,     \
                          cudaStream_t stream = nullptr) {                                  \
    return detail::launch(typename detail::Later<name##_caller, Unused>::Type{}, n, stream, \
                          SIMT_MATH_NAMES(operands));                                       \
  }
#define SIMT_MATH_NARROW(name, operands)                                                    \
  template <class T, class = typename lane::Narrow<T>::Type>                                \
  static cudaError_t name(const T* x, T* y, std::size_t n, cudaStream_t stream = nullptr) { \
    return detail::launch(name##_caller{}, n, stream, Operand<T>(x), y);                    \
  }
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_PLAIN, SIMT_MATH_NO_FORM, SIMT_MATH_NARROW)

#define SIMT_MATH_TIER ::simt_math
#include "function_list.hpp"
#undef SIMT_MATH_TIER

namespace fast {
#define SIMT_MATH_TIER ::simt_math::fast
#include "function_list.hpp"
#undef SIMT_MATH_TIER
}  // namespace fast

#undef SIMT_MATH_FUNCTION
#undef SIMT_MATH_NARROW
#undef SIMT_MATH_PLAIN

}  // namespace simt_math::device
