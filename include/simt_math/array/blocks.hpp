// How a block of an array's elements becomes lanes, and back. `count` is at most the number of
// lanes, and nothing beyond it is touched. Spare lanes repeat the first element of every operand, so
// that they trigger no vote and no floating-point trap that the elements do not.
#pragma once

#include "../lane/entry.hpp"
#include "elements.hpp"

namespace simt_math::lane {

inline constexpr int lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// The elements, and then copies of the first.
template <class T, int Lanes>
struct Padded {
  T at[Lanes];

  Padded() = default;
  SIMT_MATH_INLINE Padded(const T* source, int count) {
    for (int i = 0; i < Lanes; ++i) {
      at[i] = source[i < count ? i : 0];
    }
  }
  SIMT_MATH_INLINE void store(T* destination, int count) const {
    for (int i = 0; i < Lanes; ++i) {
      if (i < count) {
        destination[i] = at[i];
      }
    }
  }
};

template <class B>
SIMT_MATH_INLINE Float<B> spread(float value) {
  return value;
}
template <class B>
SIMT_MATH_INLINE Int<B> spread(int value) {
  return static_cast<unsigned>(value);
}
template <class B>
SIMT_MATH_INLINE Long<B> spread(long value) {
  return {static_cast<unsigned>(value), static_cast<unsigned>(value >> 16 >> 16)};
}

template <class Format, class B>
SIMT_MATH_INLINE Float<B> from_narrow(const Int<B>& narrow) {
  return is_same<Format, Half> ? from_half(narrow) : from_bfloat16(narrow);
}

template <class B, class T>
SIMT_MATH_INLINE auto load_whole(const T* source) {
  if constexpr (is_same<T, float>) {
    return Float<B>::load(source);
  } else if constexpr (is_same<T, int>) {
    return bits(Float<B>::load(reinterpret_cast<const float*>(source)));
  } else if constexpr (is_same<T, long>) {
    Padded<int, B::lanes> low;
    Padded<int, B::lanes> high;
    for (int i = 0; i < B::lanes; ++i) {
      low.at[i] = static_cast<int>(source[i]);
      high.at[i] = static_cast<int>(source[i] >> 16 >> 16);
    }
    return Long<B>{load_whole<B>(low.at), load_whole<B>(high.at)};
  } else {
    static_assert(is_same<T, Half> || is_same<T, Bfloat16>, "arrays cannot hold this type");
    Int<B> narrow;
    B::load_shorts(narrow.raw, source);
    return from_narrow<T>(narrow);
  }
}

template <class B>
SIMT_MATH_INLINE void store_whole(const Float<B>& lanes, float* destination) {
  lanes.store(destination);
}
template <class B>
SIMT_MATH_INLINE void store_whole(const Int<B>& lanes, int* destination) {
  from_bits(lanes).store(reinterpret_cast<float*>(destination));
}
template <class B>
SIMT_MATH_INLINE void store_whole(const Float<B>& lanes, Half* destination) {
  B::store_shorts(to_half(lanes).raw, destination);
}
template <class B>
SIMT_MATH_INLINE void store_whole(const Float<B>& lanes, Bfloat16* destination) {
  B::store_shorts(to_bfloat16(lanes).raw, destination);
}
template <class B, class Integer>
SIMT_MATH_INLINE void store_whole(const Long<B>& lanes, Integer* destination) {
  Padded<int, B::lanes> low;
  Padded<int, B::lanes> high;
  store_whole(lanes.first, low.at);
  store_whole(lanes.second, high.at);
  for (int i = 0; i < B::lanes; ++i) {
    destination[i] = joined<Integer>({low.at[i], high.at[i]});
  }
}
template <class B>
SIMT_MATH_INLINE void store_whole(const Mask<B>& mask, bool* destination) {
  const auto set = lane_bits(mask);
  constexpr int group = B::lanes < 4 ? 1 : 4;
  for (int i = 0; i < B::lanes; i += group) {
    // The product moves each of four bits to a byte of its own.
    const unsigned bytes = (static_cast<unsigned>(set >> i) & 15) * 0x204081 & 0x01010101;
    for (int byte = 0; byte < group; ++byte) {
      const auto truth = static_cast<unsigned char>(bytes >> (8 * byte));
      __builtin_memcpy(destination + i + byte, &truth, 1);
    }
  }
}

template <class B, class T>
SIMT_MATH_INLINE auto load_block(const T* source, int count) {
  if constexpr (B::has_memory_instructions && is_same<T, float>) {
    return B::load_first(source, count);
  } else if constexpr (B::has_memory_instructions && is_same<T, int>) {
    return bits(B::load_first(reinterpret_cast<const float*>(source), count));
  } else if constexpr (B::has_memory_instructions && sizeof(T) == 2) {
    // Pairs load as floats. An odd last element and the spare lanes are filled separately.
    Int<B> narrow = source[0].bits;
    if (count > 1) {
      const Int<B> lane_index = load_whole<B>(lane_numbers);
      narrow = select(lane_index < count, Int<B>(source[count - 1].bits), narrow);
      const Float<B> pairs = B::load_first(reinterpret_cast<const float*>(source), count / 2);
      Int<B> paired;
      B::load_shorts(paired.raw, &pairs.raw);
      narrow = select(lane_index < count / 2 * 2, paired, narrow);
    }
    return from_narrow<T>(narrow);
  } else {
    return count == B::lanes ? load_whole<B>(source)
                             : load_whole<B>(Padded<T, B::lanes>(source, count).at);
  }
}

template <class B, class Lanes, class T>
SIMT_MATH_INLINE void store_block(const Lanes& lanes, T* destination, int count) {
  if (count == B::lanes) {
    store_whole(lanes, destination);
  } else if constexpr (B::has_memory_instructions && is_same<T, float>) {
    B::store_first(lanes, destination, count);
  } else if constexpr (B::has_memory_instructions && is_same<T, int>) {
    B::store_first(from_bits(lanes), reinterpret_cast<float*>(destination), count);
  } else {
    Padded<T, B::lanes> padded;
    store_whole(lanes, padded.at);
    padded.store(destination, count);
  }
}

}  // namespace simt_math::lane
