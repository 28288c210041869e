// Every function of the array library behind one signature, and seeded inputs for them.
#pragma once

#include <simt_math/array.h>

#include <cmath>
#include <cstring>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "float/shape.hpp"

namespace simt_math::test {

/// An operand's elements.
struct Element {
  std::size_t size;
  bool is_input;
  bool is_integer;
  /// Of a float format; a magnitude above these bits is NaN.
  std::uint32_t infinity;

  /// Any bits, or an everyday value.
  void draw(std::mt19937& random, unsigned char* place) const {
    const std::uint32_t bits = random();
    const auto small = static_cast<std::int32_t>(bits >> 8) - (1 << 23);
    if (is_integer) {
      const std::int64_t value = small >> 16;
      std::memcpy(place, &value, size);
    } else if (size == sizeof(float) && bits % 4 != 0) {
      const float value =
          std::ldexp(static_cast<float>(small), -17 - 2 * static_cast<int>(bits % 4));
      std::memcpy(place, &value, size);
    } else {
      const std::uint32_t any = random();
      std::memcpy(place, &any, size);
    }
  }

  /// All NaNs read alike.
  [[nodiscard]] std::uint64_t read(const unsigned char* place) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, place, size);
    const std::uint64_t magnitude = bits & ~(std::uint64_t{1} << (8 * size - 1));
    return !is_integer && magnitude > infinity ? infinity + 1 : bits;
  }
};

struct Form {
  std::string name;
  /// The inputs, and then the outputs.
  std::vector<Element> operands;
  bool takes_scalars;
  void (*call)(unsigned char* const* operands, std::size_t n, unsigned scalars);
};

template <class Arrays>
struct FormOf;
template <class... T>
struct FormOf<void (*)(T*...)> {
  template <auto Function, bool TakesScalars>
  static Form make(const char* name, std::uint32_t infinity) {
    return {name,
            {Element{sizeof(T), std::is_const_v<T>, std::is_integral_v<T> && sizeof(T) != 2,
                     infinity}...},
            TakesScalars,
            [](unsigned char* const* operands, std::size_t n, unsigned scalars) {
              call<Function, TakesScalars>(operands, n, scalars, std::index_sequence_for<T...>{});
            }};
  }

  template <auto Function, bool TakesScalars, std::size_t... Index>
  static void call(unsigned char* const* operands, std::size_t n, [[maybe_unused]] unsigned scalars,
                   std::index_sequence<Index...> /*operands*/) {
    if constexpr (TakesScalars) {
      Function(reinterpret_cast<T*>(operands[Index])..., n, scalars);
    } else {
      Function(reinterpret_cast<T*>(operands[Index])..., n);
    }
  }
};

inline std::vector<Form> all_forms() {
  using Narrow = FormOf<void (*)(const std::uint16_t*, std::uint16_t*)>;
#define SIMT_MATH_ON_FLOATS(name, operands, scalars) \
  FormOf<void (*)(SIMT_MATH_POINTERS(operands))>::make<name, scalars>(#name, 0x7f800000),
#define SIMT_MATH_PLAIN(name, operands) SIMT_MATH_ON_FLOATS(name, operands, false)
#define SIMT_MATH_MIXED(name, operands) SIMT_MATH_ON_FLOATS(name##_mixed, operands, true)
#define SIMT_MATH_NARROW(name, operands)                 \
  Narrow::make<name##_f16, false>(#name "_f16", 0x7c00), \
      Narrow::make<name##_bf16, false>(#name "_bf16", 0x7f80),
#define SIMT_MATH_FUNCTION(name, signature, ...)                                                   \
  SIMT_MATH_FORMS(simt_math_##name, signature, SIMT_MATH_PLAIN, SIMT_MATH_MIXED, SIMT_MATH_NARROW) \
  SIMT_MATH_FORMS(simt_math_fast_##name, signature, SIMT_MATH_PLAIN, SIMT_MATH_MIXED,              \
                  SIMT_MATH_NARROW)
  return {
#include <simt_math/function_list.hpp>
  };
#undef SIMT_MATH_FUNCTION
#undef SIMT_MATH_NARROW
#undef SIMT_MATH_MIXED
#undef SIMT_MATH_PLAIN
#undef SIMT_MATH_ON_FLOATS
}

}  // namespace simt_math::test
