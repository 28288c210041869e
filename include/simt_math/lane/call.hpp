// Runs a function's body on the best backend for the caller's type, that this build and this
// processor have.
#pragma once

#include "cpu_features.hpp"
#include "marshal.hpp"

namespace simt_math::lane {

template <class Entry, class T, class B, class... A>
SIMT_MATH_INLINE auto call_on(const A&... a) {
  return from_lanes<T>(Entry::run(to_lanes<T, B>(a)...));
}

#if SIMT_MATH_DETECTS_FMA
// Out of line, to keep the common path short.
template <class Entry, class... A>
[[gnu::cold]] SIMT_MATH_OUT_OF_LINE auto call_without_fma(A... a) {
  return call_on<Entry, float, Portable>(a...);
}
#endif

template <class Entry, class T, class... A>
SIMT_MATH_ENTRY_POINT auto call(A... a);

template <class Entry, class T, bool HasFma, class... A>
SIMT_MATH_INLINE auto call_lane_by_lane(const A&... a) {
  using Result = decltype(Entry::run(to_lanes<float, Native<1>::Type>(get_lane<T>(a, 0))...));
  PublicOf<T, Result> result{};
  for (int i = 0; i < lanes_of<T>; ++i) {
    if constexpr (HasFma) {
      set_lane(result, i, call<Entry, float>(get_lane<T>(a, i)...));
    } else {
#if SIMT_MATH_DETECTS_FMA
      set_lane(result, i, call_without_fma<Entry>(get_lane<T>(a, i)...));
#endif
    }
  }
  return result;
}

#if SIMT_MATH_SPLITS_VECTORS
/// Bits [128·index, 128·index + 128) of a vector argument.
template <class T, class A>
SIMT_MATH_INLINE auto get_128_bits(const A& vector, int index) {
  Avx128::Floats part;
  __builtin_memcpy(&part, reinterpret_cast<const char*>(&vector) + sizeof part * index,
                   sizeof part);
  if constexpr (is_same<A, T>) {
    return part;
  } else {
    return bit_cast<Avx128::Ints>(part);
  }
}

template <class Entry, class T, class B, class... A>
SIMT_MATH_INLINE auto call_on_128_bit_parts(const A&... a) {
  decltype(call_on<Entry, T, B>(a...)) result{};
  if constexpr (sizeof result < sizeof(T)) {
    result = call_on<Entry, T, B>(a...);  // a bit mask, from a function with few temporaries
  } else {
    for (int i = 0; i < lanes_of<T> / Avx128::lanes; ++i) {
      set_lane(result, i, call_on<Entry, Avx128::Floats, Avx128>(get_128_bits<T>(a, i)...));
    }
  }
  return result;
}
#endif

/// T is float or a vector of floats. Each argument is a T, or integers of the same size.
template <class Entry, class T, class... A>
SIMT_MATH_ENTRY_POINT auto call(A... a) {
  using B = typename Native<lanes_of<T>>::Type;
  if constexpr (is_same<B, void>) {
    return call_lane_by_lane<Entry, T, true>(a...);
#if SIMT_MATH_SPLITS_VECTORS
  } else if constexpr (lanes_of<T> > Avx128::lanes) {
    return call_on_128_bit_parts<Entry, T, B>(a...);
#endif
  } else {
#if SIMT_MATH_DETECTS_FMA
    if (cpu::has_features(cpu::fma)) {
      return call_on<Entry, T, B>(a...);
    }
    if constexpr (lanes_of<T> == 1) {
      return call_without_fma<Entry>(a...);
    } else {
      return call_lane_by_lane<Entry, T, false>(a...);
    }
#else
    return call_on<Entry, T, B>(a...);
#endif
  }
}

/// The same for arguments that are lane types already.
template <class Entry, class... A>
SIMT_MATH_ENTRY_POINT auto call_on_lanes(const A&... a) {
  return Entry::run(a...);
}

/// `Wide<T>` is defined for the types with several lanes: ours, and the compiler's vectors.
/// `floats` and `ints` spread a scalar argument to every lane, and pass a wide one through.
template <class T, class = void>
struct Wide;

template <class B>
struct Wide<Float<B>> {
  using Ints = Int<B>;
  SIMT_MATH_INLINE static Float<B> floats(const Float<B>& x) { return x; }
  SIMT_MATH_INLINE static Float<B> floats(float x) { return x; }
  SIMT_MATH_INLINE static Ints ints(const Ints& n) { return n; }
  SIMT_MATH_INLINE static Ints ints(int n) { return static_cast<unsigned>(n); }

  template <class Entry, class... A>
  SIMT_MATH_INLINE static auto run(const A&... a) {
    return call_on_lanes<Entry>(a...);
  }
};

// nvcc rejects vector types in the device pass of a __host__ __device__ function, even an unused one.
#if !SIMT_MATH_NVCC
template <class T>
struct Wide<T, typename EnableIf<is_vector_of<T, float>>::Type> {
  using Ints = PublicOf<T, Int<Native<1>::Type>>;

  // Vector parameters are deduced, because clang converts between any two vectors of one size.
  template <class V, class = typename EnableIf<is_vector<V>>::Type>
  SIMT_MATH_INLINE static T floats(V x) {
    static_assert(is_vector_of<V, float> && sizeof(V) == sizeof(T),
                  "each vector argument must hold the same number of floats");
    return bit_cast<T>(x);
  }
  SIMT_MATH_INLINE static T floats(float x) { return spread<T>(x); }
  template <class V, class = typename EnableIf<is_vector<V>>::Type>
  SIMT_MATH_INLINE static Ints ints(V n) {
    static_assert(is_int_vector<V> && sizeof(V) == sizeof(T),
                  "the integer argument must hold one int for each float");
    return bit_cast<Ints>(n);
  }
  SIMT_MATH_INLINE static Ints ints(int n) { return spread<Ints>(n); }

  template <class Entry, class... A>
  SIMT_MATH_INLINE static auto run(A... a) {
    return call<Entry, T>(a...);
  }

 private:
  template <class Vector, class Scalar>
  SIMT_MATH_INLINE static Vector spread(Scalar value) {
    Vector vector{};
    for (int i = 0; i < lanes_of<T>; ++i) {
      set_lane(vector, i, value);
    }
    return vector;
  }
};
#endif

/// `FirstWide<void, A...>::Type` is the first wide type among A, if there is one.
template <class, class... A>
struct FirstWide {};
template <class Void, class A, class... Rest>
struct FirstWide<Void, A, Rest...> : FirstWide<Void, Rest...> {};
template <class A, class... Rest>
struct FirstWide<decltype(void(sizeof(Wide<A>))), A, Rest...> {
  using Type = A;
};
template <class... A>
using WideAmong = Wide<typename FirstWide<void, A...>::Type>;

}  // namespace simt_math::lane
