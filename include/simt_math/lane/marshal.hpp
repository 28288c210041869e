// The caller's types as lanes, and back. T is float, or one of the compiler's vectors of floats.
#pragma once

#include "native.hpp"

namespace simt_math::lane {

template <class T>
inline constexpr int lanes_of = sizeof(T) / 4;

/// Whether V is one of the compiler's vector types. A pointer has no product.
template <class V, class = void>
inline constexpr bool is_vector = false;
template <class V>
inline constexpr bool is_vector<V, decltype(void(V{}[0]), void(V{} * V{}))> = !__is_class(V);

template <class V, class Element, class = void>
inline constexpr bool is_vector_of = false;
template <class V, class Element>
inline constexpr bool is_vector_of<V, Element, typename EnableIf<is_vector<V>>::Type> =
    is_same<decltype(V{}[0] * 1), Element> && sizeof(V{}[0]) == sizeof(Element);

// The host's conventions for vectors, which a device pass must follow too. x86 declares its integer
// vectors, such as __m256i, with 64-bit elements.
#if defined(__x86_64__) || defined(__i386__)
using IntVectorElement = long long;
using MaskVectorElement = float;
#else
using IntVectorElement = int;
using MaskVectorElement = unsigned;
#endif
#if SIMT_MATH_AVX512 || (defined(__AVX512F__) && defined(__x86_64__))
inline constexpr int bit_mask_lane_count = 16;
#else
inline constexpr int bit_mask_lane_count = 0;
#endif

/// Whether the vector V is accepted as one int a lane, as __m128i and int32x4_t are.
template <class V>
inline constexpr bool is_int_vector = is_vector_of<V, int> || is_vector_of<V, IntVectorElement>;

/// What the caller gets for a result of lane type R.
template <class T, class R>
struct Public;
template <class T, class R>
using PublicOf = typename Public<T, R>::Type;

template <class T, class B>
struct Public<T, Float<B>> {
  using Type = T;
};
template <class B>
struct Public<float, Int<B>> {
  using Type = int;
};
template <class B>
struct Public<float, Mask<B>> {
  using Type = bool;
};
template <class T, class First, class Second>
struct Public<T, Pair<First, Second>> {
  using Type = Pair<PublicOf<T, First>, PublicOf<T, Second>>;
};
#if SIMT_MATH_VECTOR_TYPES
template <class T, class B>
struct Public<T, Int<B>> : Vector<IntVectorElement, sizeof(T) / sizeof(IntVectorElement)> {};

/// As the processor's own comparisons give it: a vector of all-ones lanes, or AVX-512's bit mask.
template <class T, bool IsBitMask = lanes_of<T> == bit_mask_lane_count,
          bool HasFloats = is_same<MaskVectorElement, float>>
struct PublicMask : Vector<MaskVectorElement, lanes_of<T>> {};
template <class T>
struct PublicMask<T, false, true> {
  using Type = T;
};
template <class T>
struct PublicMask<T, true, true> {
  using Type = unsigned short;
};
template <class T, class B>
struct Public<T, Mask<B>> : PublicMask<T> {};
#endif

/// An argument of type T holds floats, and any other holds integers. Integers are never copied as
/// floats on the way in or out: an x87 register would change the bits of a signalling NaN.
template <class T, class B, class A>
SIMT_MATH_INLINE auto to_lanes(const A& argument) {
  if constexpr (is_same<A, T>) {
    const T floats = bit_cast<T>(argument);
    return Float<B>::load(reinterpret_cast<const float*>(&floats));
  } else if constexpr (is_same<T, float>) {
    return Int<B>(static_cast<unsigned>(argument));
  } else {
    return wrap<Int<B>>(bit_cast<typename B::Ints>(argument));
  }
}

template <class T, class B>
SIMT_MATH_INLINE T from_lanes(const Float<B>& lanes) {
  T floats;
  lanes.store(reinterpret_cast<float*>(&floats));
  return floats;
}

template <class T, class B>
SIMT_MATH_INLINE PublicOf<T, Int<B>> from_lanes(const Int<B>& lanes) {
  if constexpr (sizeof lanes.raw == sizeof(T)) {
    return bit_cast<PublicOf<T, Int<B>>>(lanes.raw);
  } else {
    return static_cast<int>(lanes.raw[0]);  // a scalar that is broadcast across a register
  }
}

template <class T, class B>
SIMT_MATH_INLINE PublicOf<T, Mask<B>> from_lanes(const Mask<B>& mask) {
  if constexpr (sizeof(PublicOf<T, Mask<B>>) == sizeof(T)) {
    return bit_cast<PublicOf<T, Mask<B>>>(mask.raw);
  } else {
    return static_cast<PublicOf<T, Mask<B>>>(lane_bits(mask));
  }
}

template <class T, class First, class Second>
SIMT_MATH_INLINE PublicOf<T, Pair<First, Second>> from_lanes(const Pair<First, Second>& pair) {
  return {from_lanes<T>(pair.first), from_lanes<T>(pair.second)};
}

/// One lane of a vector argument: a float, or an int.
template <class T, class A>
SIMT_MATH_INLINE auto get_lane(const A& vector, int index) {
  if constexpr (is_same<A, T>) {
    return vector[index];
  } else {
    int value = 0;
    __builtin_memcpy(&value, reinterpret_cast<const char*>(&vector) + sizeof value * index,
                     sizeof value);
    return value;
  }
}

template <class Vector, class Scalar>
SIMT_MATH_INLINE void set_lane(Vector& vector, int index, Scalar value) {
  if constexpr (is_same<Scalar, bool>) {
    set_lane(vector, index, value ? -1 : 0);
  } else {
    __builtin_memcpy(reinterpret_cast<char*>(&vector) + sizeof value * index, &value, sizeof value);
  }
}

template <class A, class B, class C, class D>
SIMT_MATH_INLINE void set_lane(Pair<A, B>& vectors, int index, Pair<C, D> values) {
  set_lane(vectors.first, index, values.first);
  set_lane(vectors.second, index, values.second);
}

}  // namespace simt_math::lane
