// Runs a function of floats, or of vectors of them, over columns. It is forced inline and uses no
// library code, so that files built with different -m flags share nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <simt_math/lane/config.hpp>
#include <utility>

namespace simt_math::verify {

template <class Lanes>
inline constexpr std::size_t floats_in = sizeof(Lanes) / sizeof(std::int32_t);

template <class Lanes>
SIMT_MATH_INLINE Lanes load_lanes(const float* source, std::size_t count) {
  constexpr std::size_t width = floats_in<Lanes>;
  // Spare lanes repeat the last element, so they take no branch that it does not.
  float padded[width];
  for (std::size_t i = 0; count < width && i < width; ++i) {
    padded[i] = source[i < count ? i : count - 1];
  }
  Lanes lanes;
  __builtin_memcpy(static_cast<void*>(&lanes), count < width ? padded : source, sizeof lanes);
  return lanes;
}

template <class Lanes, class Function, std::size_t... Argument>
SIMT_MATH_INLINE void lanes_loop(const Function& function, const float* const* arguments,
                                 float* results, std::size_t count,
                                 std::index_sequence<Argument...> /*arguments*/) {
  constexpr std::size_t width = floats_in<Lanes>;
  const float* const columns[] = {arguments[Argument]...};
  const std::size_t whole = count - count % width;
  for (std::size_t i = 0; i < whole; i += width) {
    const Lanes lanes = function(load_lanes<Lanes>(columns[Argument] + i, width)...);
    __builtin_memcpy(results + i, &lanes, sizeof lanes);
  }
  if (whole < count) {
    const Lanes lanes = function(load_lanes<Lanes>(columns[Argument] + whole, count - whole)...);
    __builtin_memcpy(results + whole, &lanes, (count - whole) * sizeof(float));
  }
}

}  // namespace simt_math::verify
