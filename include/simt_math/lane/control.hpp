// Structured control flow, for kernels that branch on a lane. With one lane, as on a device, it is a
// real `if` or `while`. On the emulator, each side that any lane takes runs once, and assignments and
// stores change only the active lanes. The constructs nest in any way. Host vectors do not have them.
#pragma once

#include "region.hpp"

namespace simt_math::lane {

/// While one exists, the emulator, which specialises this, charges nothing. It is for work that a
/// device would not do.
template <class B>
struct Uncharged {
  SIMT_MATH_INLINE Uncharged() {}  // NOLINT(modernize-use-equals-default): marks the variable used
};

/// `select`, for masks and pairs too.
template <class B, class V>
SIMT_MATH_INLINE V blend(const Mask<B>& mask, const V& a, const V& b) {
  return select(mask, a, b);
}
template <class B>
SIMT_MATH_INLINE Mask<B> blend(const Mask<B>& mask, const Mask<B>& a, const Mask<B>& b) {
  return select(mask, select(a, -1, 0), select(b, -1, 0)) < 0;
}
template <class B, class First, class Second>
SIMT_MATH_INLINE Pair<First, Second> blend(const Mask<B>& mask, const Pair<First, Second>& a,
                                           const Pair<First, Second>& b) {
  return {blend(mask, a.first, b.first), blend(mask, a.second, b.second)};
}

/// `BackendOf<T>::Type` is the backend of a lane type, or of a Pair of them.
template <class T>
struct BackendOf {
  using Type = typename T::Backend;
};
template <class First, class Second>
struct BackendOf<Pair<First, Second>> : BackendOf<First> {};

/// A loop that lanes leave one by one. They reconverge when it is destroyed.
///
///     for (Loop<V> loop; loop.continues(x > 1.0f);) {
///       x *= 0.5f;
///       if (!loop.continues(x != 3.0f)) break;  // the lanes that hold 3 leave here
///     }
template <class V>
class Loop {
 public:
  using B = typename V::Backend;

  // Written out, to be inlined. nvcc warns of a defaulted function with our attributes.
  SIMT_MATH_INLINE Loop() {}   // NOLINT(modernize-use-equals-default)
  SIMT_MATH_INLINE ~Loop() {}  // NOLINT(modernize-use-equals-default)

  /// Active lanes where `condition` is false leave. False once no lane remains in the loop.
  SIMT_MATH_INLINE bool continues(const Mask<B>& condition,
                                  SourceLocation location = SourceLocation()) {
    return region_.keep_lanes(condition, location);
  }

  /// Sets `variable` in the active lanes that have not left.
  template <class T>
  SIMT_MATH_INLINE void assign(T& variable, const T& value) const {
    static_assert(__is_class(T), "variable must have a value for each lane, and not be a scalar");
    region_.assign(variable, value);
  }

 private:
  Region<B> region_;
};

/// A function body with early returns. `Result` is a lane type, or a Pair or struct of them.
///
///     Returns<V> returns;
///     if (returns.when(x < 0.0f, [&] { return -x; })) return returns.result();
///     return returns.finally(x * x);
template <class Result, class B = typename BackendOf<Result>::Type, class RegionType = Region<B>>
class Returns {
  static_assert(__is_class(Result), "Result must have a value for each lane, and not be a scalar");

 public:
  SIMT_MATH_INLINE Returns() {}   // NOLINT(modernize-use-equals-default)
  SIMT_MATH_INLINE ~Returns() {}  // NOLINT(modernize-use-equals-default)

  /// Active lanes where `condition` is true return `value()`, from inside any loops and branches.
  /// True once every lane has returned.
  template <class Value>
  SIMT_MATH_INLINE bool when(const Mask<B>& condition, Value value,
                             SourceLocation location = SourceLocation()) {
    return !region_.return_lanes(condition, result_, value, location);
  }

  [[nodiscard]] SIMT_MATH_INLINE Result result() const { return result_; }

  /// The lanes that have not returned return `value`. Gives every lane's result.
  SIMT_MATH_INLINE Result finally(const Result& value) {
    region_.return_remaining_lanes(result_, value);
    return result_;
  }

 private:
  RegionType region_;
  Result result_{};
};

/// Gives a function without a result an empty one.
template <class Function>
struct WithEmptyResult {
  struct Empty {};
  Function& function;

  SIMT_MATH_INLINE Empty operator()() const {
    function();
    return {};
  }
};

/// `taken()` in the lanes where `condition` is true, `otherwise()` in the rest.
template <class B, class Taken, class Otherwise>
SIMT_MATH_INLINE auto branch(const Mask<B>& condition, Taken taken, Otherwise otherwise,
                             SourceLocation location = SourceLocation()) {
  if constexpr (is_same<decltype(taken()), void>) {
    const WithEmptyResult<Taken> first{taken};
    Returns<decltype(first()), B> returns;
    if (!returns.when(condition, first, location)) {
      otherwise();
    }
  } else {
    Returns<decltype(taken()), B> returns;
    return returns.when(condition, taken, location) ? returns.result()
                                                    : returns.finally(otherwise());
  }
}

/// Runs `body()`, which gives no result, in the lanes where `condition` is true.
template <class B, class Body>
SIMT_MATH_INLINE void when(const Mask<B>& condition, Body body,
                           SourceLocation location = SourceLocation()) {
  if (Region<B> region; region.keep_lanes(condition, location)) {
    body();
  }
}

/// In each lane: while (condition(state)) state = body(state).
template <class State, class Condition, class Body>
SIMT_MATH_INLINE State loop(State state, Condition condition, Body body,
                            SourceLocation location = SourceLocation()) {
  for (Loop<decltype(condition(state))> region; region.continues(condition(state), location);) {
    region.assign(state, State(body(state)));
  }
  return state;
}

}  // namespace simt_math::lane
