// The signatures that functions have. Each macro defines the scalar overload, and a template for
// vectors and warps in which W is their `lane::Wide`.
#pragma once

#include "call.hpp"
#include "classify.hpp"

#define SIMT_MATH_CALL lane::call<Entry, float>

#define SIMT_MATH_WIDE_FLOATS(name, entry, count)                           \
  template <class... A, class W = lane::WideAmong<A...>,                    \
            class = typename lane::EnableIf<sizeof...(A) == (count)>::Type> \
  static SIMT_MATH_INLINE auto name(const A&... a) {                        \
    return W::template run<entry>(W::floats(a)...);                         \
  }

#define SIMT_MATH_UNARY_TO(Result, name, entry)                              \
  SIMT_MATH_SCALAR(Result, name, entry, (float x), return SIMT_MATH_CALL(x)) \
  SIMT_MATH_WIDE_FLOATS(name, entry, 1)

#define SIMT_MATH_FLOATS_1(name, entry) SIMT_MATH_UNARY_TO(float, name, entry)
#define SIMT_MATH_FLOAT_TO_INT(name, entry) SIMT_MATH_UNARY_TO(int, name, entry)

// The classification functions take wider types too, whose class a conversion to float could change.
#define SIMT_MATH_FLOAT_TO_BOOL(name, entry)                                \
  SIMT_MATH_UNARY_TO(bool, name, entry)                                     \
  template <class T, class Real = lane::WiderThanFloat<T>>                  \
  static SIMT_MATH_INLINE bool name(T x) {                                  \
    return lane::call<entry, float>(lane::to_float_of_same_class<Real>(x)); \
  }

#define SIMT_MATH_FLOATS_2(name, entry)                                                 \
  SIMT_MATH_SCALAR(float, name, entry, (float a, float b), return SIMT_MATH_CALL(a, b)) \
  SIMT_MATH_WIDE_FLOATS(name, entry, 2)

#define SIMT_MATH_FLOATS_3(name, entry)                             \
  SIMT_MATH_SCALAR(float, name, entry, (float a, float b, float c), \
                   return SIMT_MATH_CALL(a, b, c))                  \
  SIMT_MATH_WIDE_FLOATS(name, entry, 3)

#define SIMT_MATH_FLOATS_4(name, entry)                                      \
  SIMT_MATH_SCALAR(float, name, entry, (float a, float b, float c, float d), \
                   return SIMT_MATH_CALL(a, b, c, d))                        \
  SIMT_MATH_WIDE_FLOATS(name, entry, 4)

#define SIMT_MATH_FLOAT_AND_INT(name, entry)                                          \
  SIMT_MATH_SCALAR(float, name, entry, (float x, int n), return SIMT_MATH_CALL(x, n)) \
  template <class T, class N, class W = lane::WideAmong<T>>                           \
  static SIMT_MATH_INLINE T name(const T& x, const N& n) {                            \
    return W::template run<entry>(x, W::ints(n));                                     \
  }

#define SIMT_MATH_INT_AND_FLOAT(name, entry)                                          \
  SIMT_MATH_SCALAR(float, name, entry, (int n, float x), return SIMT_MATH_CALL(n, x)) \
  template <class N, class T, class W = lane::WideAmong<T>>                           \
  static SIMT_MATH_INLINE T name(const N& n, const T& x) {                            \
    return W::template run<entry>(W::ints(n), x);                                     \
  }

// The bodies of the next three return a Pair.

#define SIMT_MATH_FLOAT_TO_TWO(name, entry)                                   \
  SIMT_MATH_SCALAR(void, name, entry, (float x, float* first, float* second), \
                   *first = lane::unpack(SIMT_MATH_CALL(x), second))          \
  template <class T, class W = lane::WideAmong<T>>                            \
  static SIMT_MATH_INLINE void name(const T& x, T* first, T* second) {        \
    *first = lane::unpack(W::template run<entry>(x), second);                 \
  }

#define SIMT_MATH_FLOAT_WITH(Second, name, entry)                  \
  SIMT_MATH_SCALAR(float, name, entry, (float x, Second* second),  \
                   return lane::unpack(SIMT_MATH_CALL(x), second)) \
  template <class T, class S, class W = lane::WideAmong<T>>        \
  static SIMT_MATH_INLINE T name(const T& x, S* second) {          \
    return lane::unpack(W::template run<entry>(x), second);        \
  }
#define SIMT_MATH_FLOAT_WITH_FLOAT(name, entry) SIMT_MATH_FLOAT_WITH(float, name, entry)
#define SIMT_MATH_FLOAT_WITH_INT(name, entry) SIMT_MATH_FLOAT_WITH(int, name, entry)

#define SIMT_MATH_FLOATS_2_WITH_INT(name, entry)                                     \
  SIMT_MATH_SCALAR(float, name, entry, (float a, float b, int* second),              \
                   return lane::unpack(SIMT_MATH_CALL(a, b), second))                \
  template <class A, class B, class S, class W = lane::WideAmong<A, B>>              \
  static SIMT_MATH_INLINE auto name(const A& a, const B& b, S* second) {             \
    return lane::unpack(W::template run<entry>(W::floats(a), W::floats(b)), second); \
  }

// The rest have scalar and warp forms only.

#define SIMT_MATH_FLOAT_TO(Integer, name, entry)                        \
  SIMT_MATH_SCALAR(Integer, name, entry, (float x),                     \
                   return lane::joined<Integer>(SIMT_MATH_CALL(x)))     \
  template <class B>                                                    \
  static SIMT_MATH_INLINE lane::Long<B> name(const lane::Float<B>& x) { \
    return lane::call_on_lanes<entry>(x);                               \
  }
#define SIMT_MATH_FLOAT_TO_LONG(name, entry) SIMT_MATH_FLOAT_TO(long, name, entry)
#define SIMT_MATH_FLOAT_TO_LONG_LONG(name, entry) SIMT_MATH_FLOAT_TO(long long, name, entry)

#define SIMT_MATH_FLOAT_AND_LONG(name, entry)                                                      \
  SIMT_MATH_SCALAR(float, name, entry, (float x, long n),                                          \
                   return SIMT_MATH_CALL(x, static_cast<int>(n), static_cast<int>(n >> 16 >> 16))) \
  template <class B>                                                                               \
  static SIMT_MATH_INLINE lane::Float<B> name(const lane::Float<B>& x, const lane::Long<B>& n) {   \
    return lane::call_on_lanes<entry>(x, n.first, n.second);                                       \
  }

// The body takes `lane::Elements`.
#define SIMT_MATH_FLOAT_ARRAY(name, entry)                                               \
  SIMT_MATH_SCALAR(float, name, entry, (int count, const float* values),                 \
                   return lane::call_on_array<Entry>(count, values))                     \
  template <class B>                                                                     \
  static SIMT_MATH_INLINE lane::Float<B> name(int count, const lane::Float<B>* values) { \
    return lane::call_on_lanes<entry>(lane::Elements<B, lane::Float<B>>{count, values}); \
  }

namespace simt_math::lane {

/// Stores `pair.second` in `*second`, and returns `pair.first`.
template <class First, class Second, class Output>
SIMT_MATH_INLINE First unpack(const Pair<First, Second>& pair, Output* second) {
  if constexpr (is_same<Output, Second>) {
    *second = pair.second;
  } else {
    static_assert(is_int_vector<Output> && is_int_vector<Second>,
                  "the output pointer does not point to the type of the second result");
    *second = bit_cast<Output>(pair.second);
  }
  return pair.first;
}

/// The 64-bit integer with these low and high halves, saturated if Integer has 32 bits.
template <class Integer = long long>
SIMT_MATH_INLINE Integer joined(Pair<int, int> halves) {
  if constexpr (sizeof(Integer) == sizeof(int)) {
    const bool fits = halves.second == halves.first >> 31;
    return fits ? halves.first : (halves.second >> 31) ^ 0x7fffffff;
  } else {
    const auto high = static_cast<unsigned long long>(halves.second);
    return static_cast<Integer>(high << 32 | static_cast<unsigned>(halves.first));
  }
}

/// An array, read as lanes of backend B.
template <class B, class Stored>
struct Elements {
  using Lanes = Float<B>;
  int count;
  const Stored* values;

  SIMT_MATH_INLINE Lanes operator[](int index) const { return values[index]; }
};

template <class Entry>
SIMT_MATH_ENTRY_POINT float call_on_array(int count, const float* values) {
#if SIMT_MATH_DETECTS_FMA
  if (!cpu::has_features(cpu::fma)) {
    return from_lanes<float>(Entry::run(Elements<Portable, float>{count, values}));
  }
#endif
  return from_lanes<float>(Entry::run(Elements<Native<1>::Type, float>{count, values}));
}

}  // namespace simt_math::lane
