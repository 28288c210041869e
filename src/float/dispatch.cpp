// The array library's entry points. They pass a short call straight to the backend's kernel, and
// choose the order, the threads and the kind of store for any other. Nothing in the library
// allocates on one thread or needs the C++ runtime, so that a C program can link it.
#include <simt_math/array.h>

#include <simt_math/array/loop.hpp>
#include <simt_math/array/overlap.hpp>

#include "float/array_backend.hpp"
#include "float/array_float16.hpp"
#include "float/array_threads.hpp"

namespace simt_math::kernels {
namespace {

/// No call on fewer elements is large enough for threads or for non-temporal stores.
constexpr std::size_t large_call_threshold = std::size_t{1} << 17;

/// Domain: the elements can be processed in any order.
template <class Kernel, std::size_t... Index, class... T>
SIMT_MATH_INLINE void run_unordered(Kernel kernel, std::size_t n, unsigned scalars,
                                    std::index_sequence<Index...> /*operands*/, T*... operands) {
  const auto stride = [scalars](std::size_t index) -> std::size_t { return ~scalars >> index & 1; };
  const std::size_t byte_count = n * ((stride(Index) * sizeof(T)) + ...);
  // In place, the lines to be written are in the cache already.
  const void* const pointers[] = {operands...};
  const bool in_place = ((pointers[Index] == pointers[sizeof...(T) - 1] ? 1 : 0) + ...) > 1;
  const unsigned flags =
      scalars | (byte_count > streaming_threshold && !in_place ? lane::streams : 0);
  const auto run_range = [&](std::size_t begin, std::size_t count) {
    kernel((operands + stride(Index) * begin)..., count, flags);
  };
  parallel_for({n, byte_count,
                [](const void* context, std::size_t begin, std::size_t count) {
                  (*static_cast<decltype(&run_range)>(context))(begin, count);
                },
                &run_range});
}

template <class Kernel, class Indices, class... T>
struct GeneralCall;

/// A call that is large, or whose operands may overlap.
template <class Kernel, std::size_t... Index, class... T>
struct GeneralCall<Kernel, std::index_sequence<Index...>, T...> {
  // The parameters begin with the kernel's, so that a short call moves no register for this one.
  [[gnu::noinline]] static void run(T*... operands, std::size_t n, unsigned scalars, Kernel kernel,
                                    const char* signature) {
    const lane::OperandLayout layouts[] = {
        lane::get_layout(operands, (scalars >> Index & 1) != 0)...};
    const lane::Hazards hazards = lane::require_safe_order(signature, n, layouts);
    if (hazards.ascending.exists) {
      lane::run_descending(kernel, n, scalars, std::index_sequence<Index...>{}, operands...);
    } else if (hazards.descending.exists) {
      kernel(operands..., n, scalars);
    } else {
      run_unordered(kernel, n, scalars, std::index_sequence<Index...>{}, operands...);
    }
  }
};

template <class Kernel, class... T>
SIMT_MATH_INLINE void run(const char* signature, Kernel kernel, std::size_t n, unsigned scalars,
                          T*... operands) {
  if (__builtin_expect(n < large_call_threshold && lane::is_ascending_safe(n, scalars, operands...),
                       1)) {
    kernel(operands..., n, scalars);
  } else {
    GeneralCall<Kernel, std::index_sequence_for<T...>, T...>::run(operands..., n, scalars, kernel,
                                                                  signature);
  }
}

/// A scalar is copied, because it may lie in an output.
template <class T>
struct StableOperand {
  std::remove_const_t<T> value;
  T* pointer;

  SIMT_MATH_INLINE StableOperand(T* operand, bool is_scalar)
      : value(is_scalar ? *operand : T{}), pointer(is_scalar ? &value : operand) {}
};

template <class Kernel, std::size_t... Index, class... T>
SIMT_MATH_INLINE void run_mixed_with(const char* signature, Kernel kernel, std::size_t n,
                                     unsigned scalars, std::index_sequence<Index...> /*operands*/,
                                     T*... operands) {
  scalars &= ((unsigned{std::is_const_v<T>} << Index) | ...);
  if (n != 0) {
    run(signature, kernel, n, scalars,
        StableOperand<T>(operands, (scalars >> Index & 1) != 0).pointer...);
  }
}

template <class Kernel, class... T>
SIMT_MATH_INLINE void run_mixed(const char* signature, Kernel kernel, std::size_t n,
                                unsigned scalars, T*... operands) {
  run_mixed_with(signature, kernel, n, scalars, std::index_sequence_for<T...>{}, operands...);
}

}  // namespace

extern "C" {

/// For error messages, as in "simt_math_fmaxf(a, b, y)".
#define SIMT_MATH_SIGNATURE(name, operands) \
  SIMT_MATH_STRINGIFY_CALL(SIMT_MATH_IN_C(name), SIMT_MATH_NAMES(operands))
#define SIMT_MATH_STRINGIFY_CALL(name, ...) \
  SIMT_MATH_STRINGIFY(name) "(" SIMT_MATH_STRINGIFY(__VA_ARGS__) ")"
#define SIMT_MATH_STRINGIFY(...) #__VA_ARGS__

#define SIMT_MATH_PLAIN(name, operands)                                               \
  void SIMT_MATH_IN_C(name)(SIMT_MATH_POINTERS(operands), std::size_t n) {            \
    run(SIMT_MATH_SIGNATURE(name, operands), get_backend().SIMT_MATH_TIER.name, n, 0, \
        SIMT_MATH_NAMES(operands));                                                   \
  }
#define SIMT_MATH_MIXED(name, operands)                                                          \
  void SIMT_MATH_IN_C(name##_mixed)(SIMT_MATH_POINTERS(operands), std::size_t n,                 \
                                    unsigned scalars) {                                          \
    run_mixed(SIMT_MATH_SIGNATURE(name##_mixed, operands), get_backend().SIMT_MATH_TIER.name, n, \
              scalars, SIMT_MATH_NAMES(operands));                                               \
  }
#define SIMT_MATH_ON_FORMAT(name, operands, Format, format, suffix)                            \
  void SIMT_MATH_IN_C(name##suffix)(const std::uint16_t* x, std::uint16_t* y, std::size_t n) { \
    const ArrayKernels& backend = get_backend();                                               \
    run(SIMT_MATH_SIGNATURE(name##suffix, operands),                                           \
        Float16Kernel<Format>{&backend.format, backend.SIMT_MATH_TIER.name}, n, 0,             \
        reinterpret_cast<const Format*>(x), reinterpret_cast<Format*>(y));                     \
  }
#define SIMT_MATH_NARROW(name, operands)                \
  SIMT_MATH_ON_FORMAT(name, operands, Half, half, _f16) \
  SIMT_MATH_ON_FORMAT(name, operands, Bfloat16, bfloat16, _bf16)
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_PLAIN, SIMT_MATH_MIXED, SIMT_MATH_NARROW)

#define SIMT_MATH_TIER precise
#define SIMT_MATH_IN_C(name) simt_math_##name
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_TIER
#undef SIMT_MATH_IN_C
#define SIMT_MATH_TIER fast
#define SIMT_MATH_IN_C(name) simt_math_fast_##name
#include <simt_math/function_list.hpp>

}  // extern "C"

}  // namespace simt_math::kernels
