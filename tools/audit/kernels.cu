// One kernel for each function and tier, with no bounds check, so that any branch is the function's.
// It compiles under nvcc, NVRTC and clang's HIP. WITH_PEERS adds CUDA's own functions, the baselines,
// and for each function a kernel that only moves its operands, to subtract.
#if !defined(SIMT_MATH_INLINE)  // otherwise the single header came first
#include <simt_math/simt_math.hpp>
#endif
#include <simt_math/array/operands.h>

#include "cuda/families.hpp"

#if defined(__HIP__)
#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE __attribute__((device, always_inline)) inline
#define THREAD __builtin_amdgcn_workitem_id_x()
#else
#define KERNEL extern "C" __global__ void
#define DEVICE __device__ __forceinline__
#define THREAD threadIdx.x
#endif

template <class T>
struct Element {
  T value;
  T* output;

  // Volatile, so that an operand that goes unused is loaded all the same.
  DEVICE Element(const T* input)
      : value(static_cast<const volatile T*>(input)[THREAD]), output(nullptr) {}
  DEVICE Element(T* array) : value(), output(array) {}
  DEVICE void store(const T* /*input*/) const {}
  DEVICE void store(T* /*output*/) const { output[THREAD] = value; }
};

template <class T>
constexpr int is_output = 1;
template <class T>
constexpr int is_output<const T*> = 0;

template <class Caller, class... Pointers>
struct Kernel {
  template <class... T>
  DEVICE static void run(Pointers... operands, Element<T>... elements) {
    if constexpr (!simt_math::lane::is_same<Caller, void>) {
      simt_math::lane::Assign<Caller, (is_output<Pointers> + ...)>{}(elements.value...);
    }
    (elements.store(operands), ...);
  }
};

template <class T>
DEVICE Element<T> element(const T* input) {
  return input;
}
template <class T>
DEVICE Element<T> element(T* output) {
  return output;
}

template <class Caller, bool Exists, class... Pointers>
DEVICE void run(Pointers... operands) {
  if constexpr (Exists) {
    Kernel<Caller, Pointers...>::run(operands..., element(operands)...);
  }
}

#define KERNEL_OF(family, name, signature, Caller, exists)                     \
  KERNEL family##_##name(SIMT_MATH_POINTERS(SIMT_MATH_OPERANDS_##signature)) { \
    run<Caller, exists>(SIMT_MATH_NAMES(SIMT_MATH_OPERANDS_##signature));      \
  }
#define FAMILY(family, name, signature, function, exists)     \
  SIMT_MATH_DECLARE_CALLER(family, name, signature, function) \
  KERNEL_OF(family, name, signature, callers::family##_##name, exists)

#define SIMT_MATH_FUNCTION(name, signature, ...)          \
  FAMILY(precise, name, signature, simt_math::name, true) \
  FAMILY(fast, name, signature, simt_math::fast::name, true)
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_FUNCTION

#if defined(WITH_PEERS)
#include "legacy/baselines.hpp"

// A function that CUDA lacks gets an empty kernel.
#define SIMT_MATH_FUNCTION(name, signature, typical, domain, promises)         \
  KERNEL_OF(nothing, name, signature, void, true)                              \
  FAMILY(cuda, name, signature, name, simt_math::kernels::cuda_has(#promises)) \
  FAMILY(intrinsic, name, signature, __##name, simt_math::kernels::has_intrinsic(#name))
#include <simt_math/function_list.hpp>

#define SIMT_MATH_BASELINE(name, arity) \
  FAMILY(legacy, name, FLOATS_##arity,  \
         (simt_math::lane::call<simt_math::body::legacy::name##_entry, float>), true)
SIMT_MATH_BASELINES
#endif
