// Every family's functions over columns of floats, through the kernel of device_array.cuh. It is
// compiled with --use_fast_math off and on, and SIMT_MATH_KERNEL_BUILD names the one or the other.
// SIMT_MATH_FORMATS says whether to add the 16-bit formats.
#include <simt_math/device_array.cuh>
#include <stdexcept>

#include "cuda/device.hpp"
#include "cuda/families.hpp"
#include "float/shape.hpp"
#include "legacy/baselines.hpp"

#define SIMT_MATH_FUNCTION(name, signature, ...)                         \
  SIMT_MATH_DECLARE_CALLER(precise, name, signature, simt_math::name)    \
  SIMT_MATH_DECLARE_CALLER(fast, name, signature, simt_math::fast::name) \
  SIMT_MATH_DECLARE_CALLER(cuda, name, signature, name)                  \
  SIMT_MATH_DECLARE_CALLER(intrinsic, name, signature, __##name)
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_FUNCTION

#define SIMT_MATH_BASELINE(name, arity)                  \
  SIMT_MATH_DECLARE_CALLER(legacy, name, FLOATS_##arity, \
                           (simt_math::lane::call<simt_math::body::legacy::name##_entry, float>))
SIMT_MATH_BASELINES
#undef SIMT_MATH_BASELINE

namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD {
namespace {

/// One part of a function, from floats to a float.
template <class Caller, class Arrays, int Part>
struct OnColumns;
template <class Caller, class... T, int Part>
struct OnColumns<Caller, void (*)(T*...), Part> {
  static constexpr int inputs = (int{std::is_const_v<T>} + ...);
  static constexpr int outputs = sizeof...(T) - inputs;

  template <class... Floats>
  __device__ __forceinline__ float operator()(Floats... x) const {
    const float columns[sizeof...(T)] = {x...};
    return convert(columns, std::index_sequence_for<T...>{});
  }

 private:
  template <std::size_t... Index>
  __device__ __forceinline__ static float convert(const float* columns,
                                                  std::index_sequence<Index...>) {
    return call(from_column<std::remove_const_t<T>>(columns[Index])...);
  }
  __device__ __forceinline__ static float call(std::remove_const_t<T>... elements) {
    lane::Assign<Caller, outputs>{}(elements...);
    const float columns[] = {to_column(elements, Part)...};
    return columns[inputs + Part % outputs];
  }
};

/// The function on a 16-bit format, whose values a column holds exactly. It takes each in a pair.
template <class Caller, class Pair>
struct OnFormat {
  __device__ __forceinline__ float operator()(float x) const {
    const decltype(Pair::x) element(x);
    return static_cast<float>(Caller{}(Pair{element, element}).y);
  }
};

void check(cudaError_t error) {
  if (error != cudaSuccess) {
    throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(error));
  }
}

template <class Function, std::size_t... Argument>
void stream(const float* const* arguments, float* results, std::size_t count) {
  check(device::detail::launch(Function{}, count, nullptr, Operand<float>(arguments[Argument])...,
                               results));
}

/// `zero` is one that the compiler cannot see, so that each call seems to need the one before.
template <class Function, class... Columns>
__global__ void repeat_each(float* results, int times, unsigned zero, Columns... columns) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  [&](auto... x) {
    float y = 0;
#pragma unroll 1
    for (int done = 0; done < times; ++done) {
      y = Function{}(__uint_as_float(__float_as_uint(x) ^ (__float_as_uint(y) & zero))...);
    }
    results[i] = y;
  }(columns[i]...);
}

/// `count` is a multiple of 256.
template <class Function, std::size_t... Argument>
void repeat(const float* const* arguments, float* results, std::size_t count, int times) {
  repeat_each<Function>
      <<<static_cast<unsigned>(count / 256), 256>>>(results, times, 0, arguments[Argument]...);
  check(cudaGetLastError());
}

template <class First, class Second, bool Exists, bool IsTimed, std::size_t... Argument>
constexpr DeviceKernel entry(const char* family, const char* name,
                             std::index_sequence<Argument...>) {
  if constexpr (!Exists) {
    return {family, name, {}, nullptr};
  } else if constexpr (IsTimed) {
    return {family,
            name,
            {stream<First, Argument...>, stream<Second, Argument...>},
            repeat<First, Argument...>};
  } else {
    return {family, name, {stream<First, Argument...>, stream<Second, Argument...>}, nullptr};
  }
}

}  // namespace

#define SIMT_MATH_PART(family, name, signature, part)                 \
  OnColumns<callers::family##_##name, SIMT_MATH_ARRAYS_OF(signature), \
            (part) % SIMT_MATH_SHAPE(signature).results>
#define SIMT_MATH_FAMILY(family, name, signature, exists)                                       \
  entry<SIMT_MATH_PART(family, name, signature, 0), SIMT_MATH_PART(family, name, signature, 1), \
        exists, SIMT_MATH_SHAPE(signature).is_all_floats>(                                      \
      #family, #name, std::make_index_sequence<SIMT_MATH_SHAPE(signature).arity>{}),
#define SIMT_MATH_ON_FORMAT(family, name, Pair)                                           \
  entry<OnFormat<callers::precise_##name, Pair>, OnFormat<callers::precise_##name, Pair>, \
        SIMT_MATH_FORMATS, false>(family, #name, std::make_index_sequence<1>{}),
#define SIMT_MATH_NARROW(name, operands) \
  SIMT_MATH_ON_FORMAT("half", name, __half2) SIMT_MATH_ON_FORMAT("bfloat16", name, __nv_bfloat162)

extern constexpr DeviceKernel device_kernels[] = {
#define SIMT_MATH_FUNCTION(name, signature, typical, domain, promises) \
  SIMT_MATH_FAMILY(precise, name, signature, true)                     \
  SIMT_MATH_FAMILY(fast, name, signature, true)                        \
  SIMT_MATH_FAMILY(cuda, name, signature, cuda_has(#promises))         \
  SIMT_MATH_FAMILY(intrinsic, name, signature, has_intrinsic(#name))   \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_NO_FORM, SIMT_MATH_NO_FORM, SIMT_MATH_NARROW)
#include <simt_math/function_list.hpp>
#define SIMT_MATH_BASELINE(name, arity) SIMT_MATH_FAMILY(legacy, name, FLOATS_##arity, true)
    SIMT_MATH_BASELINES{}};

}  // namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD
