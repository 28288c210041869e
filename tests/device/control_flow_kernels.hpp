// Votes and shuffles in and after control flow, for a device and for the emulator. Unlike the
// interpreter's, this code is inlined, so the compiler is free to merge and move its branches.
#pragma once

#include <simt_math/float/sinf.hpp>
#include <vector>

#include "tests/lockstep/program_interpreter.hpp"

namespace simt_math::test {

inline constexpr int warp_size = 32;
inline constexpr int inlined_kernel_count = 5;

/// A hash of `hash`, of the set of active lanes, and of each kind of vote on `mask`.
template <class B>
SIMT_MATH_INLINE lane::Int<B> hash_votes(const lane::Int<B>& hash, const lane::Mask<B>& mask) {
  const auto active = static_cast<unsigned>(ballot(hash == hash));
  const auto votes =
      static_cast<unsigned>(ballot(mask)) + (any(mask) ? 5 : 0) + (all(mask) ? 9 : 0);
  return (hash * 31 + active) * 0x9e3779b1U + votes;
}

template <class V>
SIMT_MATH_INLINE V return_from_nested_loops(V x, lane::IntOf<V>& hash) {
  lane::Returns<V> returns;
  if (returns.when(x < 5.0f, [&] { return to_float(hash_votes(hash, x < 2.0f)); })) {
    return returns.result();
  }
  for (lane::Loop<V> outer; outer.continues(x > 20.0f); x -= 9.0f) {
    V y = x;
    for (lane::Loop<V> inner; inner.continues(y > 40.0f); y -= 13.0f) {
      if (returns.when((bits(y) & 7) == 0, [&] { return y; })) {
        return returns.result();
      }
      hash = hash_votes(hash, y < 60.0f);
    }
    hash = hash_votes(hash, x < 50.0f);
  }
  return returns.finally(x + to_float(hash_votes(hash, x < 15.0f) >> 24));
}

/// Reads row 0 of `memory`, and writes rows 1 and 2. The pointer is as `Interpreter`'s.
template <class V, int Kernel>
SIMT_MATH_INLINE void run_inlined_kernel(float* memory) {
  V x = V::load(memory);
  lane::IntOf<V> hash = 0;
  const auto vote = [&] { hash = hash_votes(hash, x < 30.0f); };
  if constexpr (Kernel == 0) {
    branch(x < 50.0f, vote, vote);
  } else if constexpr (Kernel == 1) {
    when(x > 25.0f, [&] {
      // A subnormal quotient takes the division's slow path, and a large angle the sine's.
      x = branch(
          x < 60.0f, [&] { return x * 1e-30f / 1e10f; }, [&] { return simt_math::sinf(x * 2e3f); });
      vote();
    });
  } else if constexpr (Kernel == 2) {
    x = lane::loop(
        x, [](V value) { return value > 10.0f; },
        [&](V value) {
          when(value < 40.0f, vote);
          vote();
          return value - 7.0f;
        });
  } else if constexpr (Kernel == 3) {
    for (lane::Loop<V> loop; loop.continues(x > 10.0f); x -= 7.0f) {
      vote();
      if (!loop.continues((bits(x) & 7) != 0)) {
        break;
      }
      vote();
    }
  } else {
    x = return_from_nested_loops(x, hash);
  }
  vote();
  (x + shuffle_xor(x, 1)).store(memory + warp_size);
  to_float((hash ^ shuffle_down(hash * 3, 5)) >> 8).store(memory + 2L * warp_size);
}

// Each returns `memory` after the emulator has run on it (control_flow_expected.cpp).
std::vector<float> emulate_program(const Statement* program, std::vector<float> memory);
std::vector<float> emulate_inlined_kernel(int kernel, std::vector<float> memory);

}  // namespace simt_math::test
