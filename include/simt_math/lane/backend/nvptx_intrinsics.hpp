// The CUDA intrinsics that the backend uses, for clang: OpenMP offloading and -nocudainc include no
// header that declares them.
#pragma once

#include "../config.hpp"

#if SIMT_MATH_CUDA && !SIMT_MATH_NVCC
namespace simt_math::lane {

SIMT_MATH_INLINE unsigned __umulhi(unsigned a, unsigned b) { return __nvvm_mulhi_ui(a, b); }

SIMT_MATH_INLINE unsigned __activemask() {
  unsigned active_lanes;
  asm volatile("activemask.b32 %0;" : "=r"(active_lanes));
  return active_lanes;
}

SIMT_MATH_INLINE void __syncwarp(unsigned lanes) {
  asm volatile("bar.warp.sync %0;" : : "r"(lanes) : "memory");
}

SIMT_MATH_INLINE unsigned __ballot_sync(unsigned lanes, bool predicate) {
  unsigned votes;
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
               : "=r"(votes)
               : "r"(unsigned{predicate}), "r"(lanes));
  return votes;
}

SIMT_MATH_INLINE int __any_sync(unsigned lanes, bool predicate) {
  return __ballot_sync(lanes, predicate) != 0;
}

// `clamp` is the last lane in the direction of the shuffle.
#define SIMT_MATH_SHUFFLE(name, mode, clamp)                                         \
  SIMT_MATH_INLINE unsigned name(unsigned lanes, unsigned value, unsigned operand) { \
    asm volatile("shfl.sync." mode ".b32 %0, %0, %1, " clamp ", %2;"                 \
                 : "+r"(value)                                                       \
                 : "r"(operand), "r"(lanes));                                        \
    return value;                                                                    \
  }
SIMT_MATH_SHUFFLE(__shfl_sync, "idx", "31")
SIMT_MATH_SHUFFLE(__shfl_xor_sync, "bfly", "31")
SIMT_MATH_SHUFFLE(__shfl_down_sync, "down", "31")
SIMT_MATH_SHUFFLE(__shfl_up_sync, "up", "0")
#undef SIMT_MATH_SHUFFLE

}  // namespace simt_math::lane
#endif
