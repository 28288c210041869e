// The three lane types, and how a primitive finds its implementation.
//
// A backend B names its storage (Floats, Ints, Masks) and overloads `B::run(op::name, ...)` for
// each primitive that it has an instruction for. Every other primitive resolves to
// `portable(op::name, ...)`.
#pragma once

#include "config.hpp"

namespace simt_math::lane {

/// What a function may ask of a backend when it chooses between fast-tier algorithms.
struct BackendDefaults {
  /// A table lookup costs about as much as one arithmetic operation.
  static constexpr bool cheap_lookup = false;
  /// The hardware approximates 2^x, log2 x and 1/x to a few ULP, and has no divider.
  static constexpr bool special_function_unit = false;
  /// `exponent` and `mantissa` accept subnormals.
  static constexpr bool splits_subnormals = false;
  /// It has `load_first` and `store_first`, for part of a register, and `stream`, past the caches.
  static constexpr bool has_memory_instructions = false;
};

template <class A, class B>
inline constexpr bool is_same = false;
template <class A>
inline constexpr bool is_same<A, A> = true;

template <bool Condition, class T = void>
struct EnableIf {};
template <class T>
struct EnableIf<true, T> {
  using Type = T;
};

/// std::declval, for unevaluated operands.
template <class T>
SIMT_MATH_EXECUTION_TARGET T declare_value();

template <class To, class From>
SIMT_MATH_INLINE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
#if SIMT_MATH_NVCC
  memcpy(&to, &from, sizeof to);
#else
  __builtin_memcpy(&to, &from, sizeof to);
#endif
  return to;
}

#if SIMT_MATH_VECTOR_TYPES
/// The compiler's vector of Width elements of type T.
template <class T, int Width>
struct Vector {
  using Type [[gnu::vector_size(sizeof(T) * Width)]] = T;
};
#endif

// `raw` is mutable only because g++ 12 leaves a const struct in memory unless it has such a member.
// A `const V` local then costs up to four times the function's whole time.

/// One 32-bit integer a lane. Arithmetic wraps; comparisons and `>>` read it as signed.
template <class B>
struct Int {
  using Backend = B;
  mutable typename B::Ints raw;

  Int() = default;
  SIMT_MATH_INLINE Int(unsigned value) : raw(B::splat(value)) {}
};

/// One truth value a lane. It does not convert to bool, so a branch on a lane does not compile.
template <class B>
struct Mask {
  using Backend = B;
  mutable typename B::Masks raw;
};

/// One float a lane.
template <class B>
struct Float {
  using Backend = B;
  static constexpr int lanes = B::lanes;
  mutable typename B::Floats raw;

  Float() = default;
  SIMT_MATH_INLINE Float(float value) : raw(B::splat(value)) {}

  /// Reads `lanes` floats, at any alignment.
  SIMT_MATH_INLINE static Float load(const float* source) {
    Float loaded;
    B::load(loaded.raw, source);
    return loaded;
  }
  /// Writes `lanes` floats, at any alignment.
  SIMT_MATH_INLINE void store(float* destination) const { B::store(raw, destination); }
};

/// Two results of one function.
template <class First, class Second>
struct Pair {
  First first;
  Second second;
};

/// One 64-bit integer a lane: its low half, then its high half.
template <class B>
using Long = Pair<Int<B>, Int<B>>;

template <class V>
using IntOf = Int<typename V::Backend>;
template <class V>
using MaskOf = Mask<typename V::Backend>;

/// An unsigned integer with a bit for each lane.
template <bool Wide>
struct LaneSetOf {
  using Type = unsigned;
};
template <>
struct LaneSetOf<true> {
  using Type = unsigned long long;
};
template <int Lanes>
using LaneSet = typename LaneSetOf<(Lanes > 32)>::Type;

template <class Lanes, class Raw>
SIMT_MATH_INLINE Lanes wrap(const Raw& raw) {
  Lanes lanes;
  lanes.raw = raw;
  return lanes;
}

/// `FirstBackend<A...>::Type` is the backend of the first lane type among A, if there is one.
template <class... A>
struct FirstBackend {};
template <class A, class... Rest>
struct FirstBackend<A, Rest...> : FirstBackend<Rest...> {};
template <class B, class... Rest>
struct FirstBackend<Float<B>, Rest...> {
  using Type = B;
};
template <class B, class... Rest>
struct FirstBackend<Int<B>, Rest...> : FirstBackend<Float<B>> {};
template <class B, class... Rest>
struct FirstBackend<Mask<B>, Rest...> : FirstBackend<Float<B>> {};

/// `Lifted<B, A>::Type` is what an operand becomes: a constant goes to every lane. Among floats,
/// an integer constant is a float too.
template <class B, class A, bool AmongFloats = false>
struct Lifted {
  using Type = A;
};
template <class B, bool AmongFloats>
struct Lifted<B, float, AmongFloats> {
  using Type = Float<B>;
};
template <class B>
struct Lifted<B, unsigned> {
  using Type = Int<B>;
};
template <class B>
struct Lifted<B, int> : Lifted<B, unsigned> {};
template <class B>
struct Lifted<B, int, true> : Lifted<B, float> {};
template <class B, bool AmongFloats>
struct Lifted<B, double, AmongFloats> : Lifted<B, float> {};

// The first argument ranks the overloads: an int prefers the backend's own instruction.
template <class B, class Op, class... A>
SIMT_MATH_INLINE auto issue(int /*rank*/, Op op, const A&... a) -> decltype(B::run(op, a...)) {
  return B::run(op, a...);
}
template <class B, class Op, class... A>
SIMT_MATH_INLINE auto issue(long /*rank*/, Op op, const A&... a) {
  return portable(op, a...);  // found at instantiation, through the operands' namespace
}

/// Runs the primitive `op` on the backend of its operands.
template <class Op, class... A, class B = typename FirstBackend<A...>::Type>
SIMT_MATH_INLINE auto apply(Op op, const A&... a) {
  constexpr bool floats = (is_same<typename Lifted<B, A>::Type, Float<B>> || ...);
  return issue<B>(0, op, static_cast<typename Lifted<B, A, floats>::Type>(a)...);
}

}  // namespace simt_math::lane

/// Declares the tag `op::name` and the function `name(operands...)`. Operands go by value, because
/// device code cannot refer to a host constant.
#define SIMT_MATH_PRIMITIVE(name)                                  \
  namespace op {                                                   \
  struct name {};                                                  \
  }                                                                \
  template <class... A, class = typename FirstBackend<A...>::Type> \
  SIMT_MATH_INLINE auto name(A... a) {                             \
    return lane::apply(op::name{}, a...);                          \
  }

/// Declares the tag `op::name` and the binary operator that stands for it.
#define SIMT_MATH_OPERATOR(name, symbol)                                 \
  namespace op {                                                         \
  struct name {};                                                        \
  }                                                                      \
  template <class L, class R, class = typename FirstBackend<L, R>::Type> \
  SIMT_MATH_INLINE auto operator symbol(L a, R b) {                      \
    return lane::apply(op::name{}, a, b);                                \
  }
