// What arrays hold besides floats, and an input that may be one value.
#pragma once

#include <cstdint>
#include <type_traits>

// Apart from lane/config.hpp, so that any function can call the array library, whatever its target.
#define SIMT_MATH_HOST_INLINE inline __attribute__((always_inline))

namespace simt_math {

/// IEEE 754's binary16, as its bits.
struct Half {
  std::uint16_t bits;
};

/// The upper half of a float's bits.
struct Bfloat16 {
  std::uint16_t bits;
};

/// An array, or one value for every element.
template <class T>
struct Operand {
  const T* array = nullptr;
  T value = {};
  bool is_scalar = false;

  SIMT_MATH_HOST_INLINE Operand(const T* elements) : array(elements) {}
  template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
  SIMT_MATH_HOST_INLINE Operand(Number number) : value(static_cast<T>(number)), is_scalar(true) {}

  [[nodiscard]] SIMT_MATH_HOST_INLINE const T* pointer() const {
    return is_scalar ? &value : array;
  }
};

}  // namespace simt_math

#define SIMT_MATH_OPERAND(Type, name) ::simt_math::Operand<Type> name
