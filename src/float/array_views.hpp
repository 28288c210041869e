// A kernel of the array library as one over columns of floats.
#pragma once

#include <cstddef>
#include <utility>

#include "float/shape.hpp"

namespace simt_math::kernels {

template <class Typed, class Arrays, int Part>
struct ArrayView;

template <class Typed, class... T, int Part>
struct ArrayView<Typed, void (*)(T*...), Part> {
  static void run(const float* const* arguments, float* results, std::size_t count) {
    run_with(arguments, results, count, std::index_sequence_for<T...>{});
  }

 private:
  static constexpr std::size_t chunk = 512;
  static constexpr std::size_t inputs = (std::size_t{std::is_const_v<T>} + ...);
  /// The operand that is wanted. A long's two halves are in the same one.
  static constexpr std::size_t shown = inputs + Part < sizeof...(T) ? inputs + Part : inputs;

  /// One operand of one chunk. Floats are used where they lie.
  template <class Element, std::size_t Index>
  struct Column {
    using Stored = std::remove_const_t<Element>;
    static constexpr bool in_place =
        std::is_same_v<Stored, float> && (Index < inputs || Index == shown);
    alignas(64) Stored buffer[in_place ? 1 : chunk];

    SIMT_MATH_INLINE Element* prepare(const float* const* arguments, float* results,
                                      std::size_t from, std::size_t count) {
      if constexpr (in_place && Index < inputs) {
        return arguments[Index] + from;
      } else if constexpr (in_place) {
        return results + from;
      } else {
        for (std::size_t i = 0; Index < inputs && i < count; ++i) {
          buffer[i] = from_column<Stored>(arguments[Index][from + i]);
        }
        return buffer;
      }
    }

    SIMT_MATH_INLINE void deliver(float* results, std::size_t count) const {
      if constexpr (Index == shown && !in_place) {
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
          using Number = std::conditional_t<std::is_same_v<Stored, bool>, unsigned char, Stored>;
          results[i] = to_column(reinterpret_cast<const Number*>(buffer)[i], Part);
        }
      }
    }
  };

  template <class... Each>
  struct Columns : Each... {};

  template <std::size_t... Index>
  SIMT_MATH_INLINE static void run_with(const float* const* arguments, float* results,
                                        std::size_t count,
                                        std::index_sequence<Index...> /*operands*/) {
    Columns<Column<T, Index>...> columns;
    if constexpr ((Column<T, Index>::in_place && ...)) {
      Typed::run(static_cast<Column<T, Index>&>(columns).prepare(arguments, results, 0, count)...,
                 count, 0);
    } else {
      for (std::size_t from = 0; from < count; from += chunk) {
        const std::size_t size = count - from < chunk ? count - from : chunk;
        Typed::run(
            static_cast<Column<T, Index>&>(columns).prepare(arguments, results, from, size)...,
            size, 0);
        (static_cast<Column<T, Index>&>(columns).deliver(results + from, size), ...);
      }
    }
  }
};

}  // namespace simt_math::kernels
