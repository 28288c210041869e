// The loop over arrays, for the array library and for `transform`.
//
// Several registers at a time do the bulk, aligned to the first output. One at a time does the ends,
// so that a short array pays for no more than it uses. Both are the same function of each lane, so an
// element's bits do not depend on its position.
#pragma once

#include <cstddef>
#include <utility>

#include "../lane/backend/interleaved.hpp"
#include "blocks.hpp"

namespace simt_math::lane {

/// As many registers as hide the latencies without spilling.
template <class B>
using Bulk = Interleaved<B, B::lanes == 16 ? 4 : 2>;

// A loop's flags have a bit for each input that points to one value, and these.
/// The first output is written past the caches.
inline constexpr unsigned streams = 1U << 31;
/// As a template argument: which inputs are scalars is known only from the flags.
inline constexpr unsigned any_scalars = ~streams;

/// One array of results, or two for a function that gives a Pair.
template <class First, class Second = void>
struct Outputs {
  First* first;
  Second* second = nullptr;
};

/// An input. A scalar is spread once, and stays in its registers.
template <class B, class T>
struct Source {
  using Lanes = decltype(load_whole<B>(static_cast<const T*>(nullptr)));
  const T* array;
  bool is_scalar;
  Lanes held = {};

  // The compiler may hoist an operation on `held` out of the loop and run it for an array too. It
  // is then element `from`, and not a zero that could trap.
  SIMT_MATH_INLINE Source(const T* pointer, bool scalar, std::size_t from)
      : array(pointer), is_scalar(scalar) {
    if constexpr (!std::is_class_v<T>) {
      held = spread<B>(pointer[scalar ? 0 : from]);
    }
  }
  SIMT_MATH_INLINE Lanes whole(std::size_t at) const {
    return is_scalar ? held : load_whole<B>(array + at);
  }
  SIMT_MATH_INLINE Lanes part(std::size_t at, int count) const {
    return is_scalar ? held : load_block<B>(array + at, count);
  }
};

template <class B, bool IsBulk, class Function, class First, class Second, class... Sources>
SIMT_MATH_HOST_INLINE void run_blocks(const Function& function, Outputs<First, Second> out,
                                      std::size_t from, std::size_t to,
                                      [[maybe_unused]] bool stream, const Sources... in) {
  for (std::size_t at = from; at < to; at += B::lanes) {
    if constexpr (IsBulk) {
      const auto result = function(in.whole(at)...);
      if constexpr (!is_same<Second, void>) {
        store_whole(result.first, out.first + at);
        store_whole(result.second, out.second + at);
      } else if constexpr (B::has_memory_instructions && is_same<First, float>) {
        __builtin_expect(stream, 0) ? B::stream(result.raw, out.first + at)
                                    : store_whole(result, out.first + at);
      } else {
        store_whole(result, out.first + at);
      }
    } else {
      const int count = to - at < B::lanes ? static_cast<int>(to - at) : B::lanes;
      const auto result = function(in.part(at, count)...);
      if constexpr (!is_same<Second, void>) {
        store_block<B>(result.first, out.first + at, count);
        store_block<B>(result.second, out.second + at, count);
      } else {
        store_block<B>(result, out.first + at, count);
      }
    }
  }
}

template <class B, bool IsBulk, unsigned Scalars, class Function, class Out, std::size_t... Index,
          class... T>
SIMT_MATH_HOST_INLINE void run_range_of(const Function& function, Out out, std::size_t from,
                                        std::size_t to, unsigned flags,
                                        std::index_sequence<Index...> /*inputs*/, const T*... in) {
  const unsigned scalars = Scalars == any_scalars ? flags : Scalars;
  if (from < to) {
    run_blocks<B, IsBulk>(function, out, from, to, (flags & streams) != 0,
                          Source<B, T>(in, (scalars >> Index & 1) != 0, from)...);
  }
}

// Each is a function of its own, so that it is compiled once and a short call sets up no more than
// it needs. Internal linkage keeps it from files with other flags.
template <class B, bool IsBulk, unsigned Scalars, class Function, class Out, class... T>
[[gnu::noinline, gnu::flatten]] static void run_range(Function function, Out out, std::size_t from,
                                                      std::size_t to, unsigned flags,
                                                      const T*... in) {
  run_range_of<B, IsBulk, Scalars>(function, out, from, to, flags, std::index_sequence_for<T...>{},
                                   in...);
}

template <class B, unsigned Scalars, class Function, class Out, class... T>
[[gnu::noinline]] static void run_long_array(Function function, Out out, std::size_t count,
                                             unsigned flags, const T*... in) {
  constexpr std::size_t width = Bulk<B>::lanes;
  const std::size_t to_aligned =
      -reinterpret_cast<std::uintptr_t>(out.first) / sizeof *out.first % B::lanes;
  const bool aligns =
      count >= 16 * width && reinterpret_cast<std::uintptr_t>(out.first) % sizeof *out.first == 0;
  const std::size_t from = aligns ? to_aligned : 0;
  const std::size_t to = from + (count - from) / width * width;
  flags &= aligns ? ~0U : ~streams;

  if (from != 0) {
    run_range<B, false, Scalars>(function, out, 0, from, flags, in...);
  }
  // What depends on a scalar alone leaves the loop, if the loop is compiled for that scalar.
  const unsigned scalars = flags & any_scalars;
  [[maybe_unused]] constexpr unsigned all_but_first = (1U << sizeof...(T)) - 2;
  if constexpr (Scalars != any_scalars) {
    run_range<Bulk<B>, true, Scalars>(function, out, from, to, flags, in...);
  } else if (scalars == 0) {
    run_range<Bulk<B>, true, 0>(function, out, from, to, flags, in...);
  } else if (scalars == all_but_first) {
    run_range<Bulk<B>, true, all_but_first>(function, out, from, to, flags, in...);
  } else if constexpr (sizeof...(T) > 2) {
    run_range<Bulk<B>, true, any_scalars>(function, out, from, to, flags, in...);
  } else if (scalars == 1) {
    run_range<Bulk<B>, true, 1>(function, out, from, to, flags, in...);
  } else {
    run_range<B, false, Scalars>(function, out, from, to, flags, in...);
  }
  if (to != count) {
    run_range<B, false, Scalars>(function, out, to, count, flags, in...);
  }
  if constexpr (B::has_memory_instructions) {
    if ((flags & streams) != 0) {
      B::end_streaming();
    }
  }
}

/// out[i] = function(in[i]...), on backend B. Blocks run in ascending order, and each is read before
/// it is written; overlap.hpp relies on that. A scalar input must not lie in an output.
template <class B, unsigned Scalars, class Function, class Out, class... T>
SIMT_MATH_HOST_INLINE void run_array(Function function, Out out, std::size_t count, unsigned flags,
                                     const T*... in) {
  if constexpr (B::lanes > 1) {
    if (count >= Bulk<B>::lanes) {
      return run_long_array<B, Scalars>(function, out, count, flags, in...);
    }
  }
  run_range<B, false, Scalars>(function, out, 0, count, flags, in...);
}

}  // namespace simt_math::lane
