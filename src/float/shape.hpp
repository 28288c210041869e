// How a function's arguments and results become columns of floats, which is all that the verifier
// and the benchmark know of.
#pragma once

#include <simt_math/array/operands.h>

#include <cstdint>
#include <simt_math/lane/config.hpp>
#include <string_view>
#include <type_traits>

namespace simt_math::kernels {

struct Shape {
  enum Passing : unsigned char {
    separately,
    as_long,   ///< the integer argument is a long
    as_array,  ///< the columns are the elements of one array
  };

  int arity = 0;
  /// The column that holds an integer argument, as a whole float; −1 if there is none.
  int integer_axis = -1;
  Passing passing = separately;
  /// Each result has a kernel of its own. A long counts as two, its low and its high half.
  int results = 0;
  /// In C it takes floats and returns one.
  bool is_all_floats = true;

  template <class T>
  constexpr void add(const T* /*input*/) {
    integer_axis = std::is_same_v<T, float> ? integer_axis : arity;
    passing = std::is_same_v<T, long> ? as_long : passing;
    is_all_floats = is_all_floats && std::is_same_v<T, float>;
    ++arity;
  }
  template <class T>
  constexpr void add(T* /*output*/) {
    results += sizeof(T) == 8 ? 2 : 1;
    is_all_floats = is_all_floats && std::is_same_v<T, float> && results == 1;
  }
};

template <class... Pointers>
constexpr Shape shape_of(void (* /*array form*/)(Pointers...), std::string_view signature) {
  Shape shape;
  (shape.add(Pointers{}), ...);
  if (signature == "FLOAT_ARRAY") {
    shape.passing = Shape::as_array;
    shape.is_all_floats = false;
  }
  return shape;
}

/// The largest integer argument that a column can carry.
inline constexpr float largest_integer = 0x1p21f;

template <class T>
SIMT_MATH_INLINE T from_column(float x) {
  if constexpr (std::is_same_v<T, float>) {
    return x;
  } else {
    const float low = x < largest_integer ? x : largest_integer;
    return static_cast<T>(low > -largest_integer ? low : -largest_integer);
  }
}

/// What a column holds for an integer result that a float would round. No correct result is such an
/// integer, and rounding could make a wrong one equal to the correct one.
inline constexpr float unrepresentable_integer = 0.5f;

/// Whether `n`, an int32 or lanes of them, has more than 24 significant bits. INT32_MAX, which
/// saturation gives, is exempt: it alone becomes 2^31.
template <class Int>
SIMT_MATH_INLINE auto is_unrepresentable(const Int& n) {
  const Int low_byte = n & 0xff;
  const Int trailing_zero_mask = (low_byte - 1) & (low_byte ^ 0xff);
  return (trailing_zero_mask < ((n ^ (n >> 31)) >> 24)) & (n < INT32_MAX);
}

/// Of a long, the low or the high half.
template <class T>
SIMT_MATH_INLINE float to_column(T value, int half) {
  if constexpr (sizeof(T) == 8) {
    return to_column(static_cast<std::int32_t>(value >> (32 * half)), 0);
  } else if constexpr (std::is_same_v<T, std::int32_t>) {
    return is_unrepresentable(value) ? unrepresentable_integer : static_cast<float>(value);
  } else {
    return static_cast<float>(value);
  }
}

}  // namespace simt_math::kernels

/// The type of a pointer to a function of the signature's arrays.
#define SIMT_MATH_ARRAYS_OF(signature) void (*)(SIMT_MATH_POINTERS(SIMT_MATH_OPERANDS_##signature))

#define SIMT_MATH_SHAPE(signature) \
  ::simt_math::kernels::shape_of(static_cast<SIMT_MATH_ARRAYS_OF(signature)>(nullptr), #signature)
