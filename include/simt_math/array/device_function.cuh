// Calls a user's function object on one element of each input, for `device::transform`.
//
// A generic function object gets lanes, as on the host, so that each operation rounds on its own
// under any flags. One that declares its parameter types gets the elements themselves.
#pragma once

#include <type_traits>
#include <utility>

#include "../half.cuh"
#include "../lane/backend/interleaved.hpp"
#include "blocks.hpp"

namespace simt_math::lane {

// The host pass instantiates kernels too, and needs a backend whose lane is a plain float.
#if SIMT_MATH_CUDA
using ThreadBackend = Cuda;
#else
using ThreadBackend = Portable;
#endif

/// The one lane of backend B. Its lane types also convert to float, int and bool, so that generic
/// code can pass them to CUDA's functions and branch on them.
template <class B>
using ConvertibleLane = Interleaved<B, 1>;

/// The conversions from a lane type to the scalar that it holds, and by a cast to other numbers.
/// As templates, they take no part in further conversions, which would make `mask ? x : 0` ambiguous.
#define SIMT_MATH_SCALAR_CONVERSIONS(Scalar)                                                    \
  template <class T, std::enable_if_t<is_same<T, Scalar>, int> = 0>                             \
  SIMT_MATH_INLINE operator T() const {                                                         \
    return static_cast<Scalar>(raw.part[0].raw);                                                \
  }                                                                                             \
  template <class T, std::enable_if_t<std::is_arithmetic_v<T> && !is_same<T, Scalar>, int> = 0> \
  SIMT_MATH_INLINE explicit operator T() const {                                                \
    return static_cast<T>(static_cast<Scalar>(raw.part[0].raw));                                \
  }

template <class B>
struct Float<ConvertibleLane<B>> {
  using Backend = ConvertibleLane<B>;
  static constexpr int lanes = 1;
  typename Backend::Floats raw;

  Float() = default;
  SIMT_MATH_INLINE Float(float value) : raw(Backend::splat(value)) {}
  SIMT_MATH_SCALAR_CONVERSIONS(float)
};

template <class B>
struct Int<ConvertibleLane<B>> {
  using Backend = ConvertibleLane<B>;
  typename Backend::Ints raw;

  Int() = default;
  SIMT_MATH_INLINE Int(unsigned value) : raw(Backend::splat(value)) {}
  SIMT_MATH_SCALAR_CONVERSIONS(int)
};

template <class B>
struct Mask<ConvertibleLane<B>> {
  using Backend = ConvertibleLane<B>;
  typename Backend::Masks raw;

  SIMT_MATH_SCALAR_CONVERSIONS(bool)
};

#undef SIMT_MATH_SCALAR_CONVERSIONS

template <class B, class T>
using RequireFloat =
    std::enable_if_t<std::is_floating_point_v<T> || is_same<T, Float<ConvertibleLane<B>>>>;

// An integer lane is promoted beside a float, as an int is. The other comparisons derive from these.
#define SIMT_MATH_PROMOTING_OPERATOR(symbol)                              \
  template <class B, class T, class = RequireFloat<B, T>>                 \
  SIMT_MATH_INLINE auto operator symbol(Int<ConvertibleLane<B>> a, T b) { \
    return to_float(a) symbol b;                                          \
  }                                                                       \
  template <class B, class T, class = RequireFloat<B, T>>                 \
  SIMT_MATH_INLINE auto operator symbol(T a, Int<ConvertibleLane<B>> b) { \
    return a symbol to_float(b);                                          \
  }
SIMT_MATH_PROMOTING_OPERATOR(+)
SIMT_MATH_PROMOTING_OPERATOR(-)
SIMT_MATH_PROMOTING_OPERATOR(*)
SIMT_MATH_PROMOTING_OPERATOR(/)
SIMT_MATH_PROMOTING_OPERATOR(<)
SIMT_MATH_PROMOTING_OPERATOR(<=)
SIMT_MATH_PROMOTING_OPERATOR(==)
#undef SIMT_MATH_PROMOTING_OPERATOR

// Integer division and remainder, which other lanes lack.
#define SIMT_MATH_INTEGER_OPERATOR(symbol)                                                        \
  template <class B, class T,                                                                     \
            std::enable_if_t<std::is_integral_v<T> || is_same<T, Int<ConvertibleLane<B>>>, int> = \
                0>                                                                                \
  SIMT_MATH_INLINE Int<ConvertibleLane<B>> operator symbol(Int<ConvertibleLane<B>> a, T b) {      \
    return static_cast<int>(a) symbol static_cast<int>(b);                                        \
  }
SIMT_MATH_INTEGER_OPERATOR(/)
SIMT_MATH_INTEGER_OPERATOR(%)
#undef SIMT_MATH_INTEGER_OPERATOR

template <class T>
inline constexpr bool is_host_float16 = is_same<T, Half> || is_same<T, Bfloat16>;
template <class T>
inline constexpr bool is_cuda_float16 = is_same<T, __half> || is_same<T, __nv_bfloat16>;

/// An element as a lane of backend B. A type that has no lanes, such as double, is unchanged.
template <class B, class T>
SIMT_MATH_INLINE auto element_to_lane(const T& element) {
  if constexpr (is_same<T, float> || is_same<T, int>) {
    return spread<B>(element);
  } else if constexpr (is_host_float16<T>) {
    return from_narrow<T>(Int<B>(element.bits));
  } else if constexpr (is_cuda_float16<T>) {
    return Float<B>(Narrow<T>::to_float(element));
  } else {
    return element;
  }
}

/// A function object's result, which is a lane of backend B or a plain value, as an element.
template <class Y, class B, class Result>
SIMT_MATH_INLINE auto result_to_element(const Result& result) {
  constexpr bool is_float = is_same<Result, Float<B>> || is_same<Result, float>;
  if constexpr (is_float && is_host_float16<Y>) {
    const Float<B> value = result;
    return Y{static_cast<std::uint16_t>(is_same<Y, Half> ? to_half(value) : to_bfloat16(value))};
  } else if constexpr (is_float && is_cuda_float16<Y>) {
    return Narrow<Y>::from_float(result);
  } else if constexpr (is_same<Result, Long<B>>) {
    return joined({result.first, result.second});
  } else if constexpr (is_same<Result, Float<B>>) {
    return static_cast<float>(result);
  } else if constexpr (is_same<Result, Int<B>>) {
    return static_cast<int>(result);
  } else if constexpr (is_same<Result, Mask<B>>) {
    return static_cast<bool>(result);
  } else {
    return result;
  }
}

/// Whether a call resolves to declared parameter types. Nothing is deduced from a braced argument,
/// so this instantiates no generic function's body.
template <class Void, class Function, class... T>
inline constexpr bool declares_parameter_types = false;
template <class Function, class... T>
inline constexpr bool declares_parameter_types<
    decltype(void(std::declval<const Function&>()({std::declval<T&>()}...))), Function, T...> =
    true;

/// Maps one element of each input to an element of type Y.
template <class Function, class Y>
struct ElementFunction {
  Function function;

  template <class... T>
  SIMT_MATH_INLINE auto operator()(T&... elements) const {
    using B = ConvertibleLane<ThreadBackend>;
    using TakesLanes = std::conjunction<
        std::bool_constant<!declares_parameter_types<void, Function, T...>>,
        std::is_invocable<const Function&, decltype(element_to_lane<B>(elements))...>>;
    if constexpr (TakesLanes::value) {
      return result_to_element<Y, B>(function(element_to_lane<B>(elements)...));
    } else {
      return result_to_element<Y, B>(function(elements...));
    }
  }
};

}  // namespace simt_math::lane
