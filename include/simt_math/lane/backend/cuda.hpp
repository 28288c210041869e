// The CUDA backend: a lane is a thread. Every float primitive is inline PTX, because
// --use_fast_math would turn even __fmaf_rn, fabsf and comparisons into forms that flush.
#pragma once

#include "nvptx_intrinsics.hpp"
#include "one_lane.hpp"

namespace simt_math::lane {

struct Cuda : OneLane<Cuda> {
  static constexpr bool special_function_unit = true;
  static constexpr int warp_size = 32;
  using OneLane::run;

#define SIMT_MATH_UNARY(name, instruction)                       \
  SIMT_MATH_INLINE static F32 run(op::name, F32 x) {             \
    F32 result;                                                  \
    asm(instruction " %0, %1;" : "=f"(result.raw) : "f"(x.raw)); \
    return result;                                               \
  }
  SIMT_MATH_UNARY(negate, "neg.f32")
  SIMT_MATH_UNARY(abs, "abs.f32")
  SIMT_MATH_UNARY(rint, "cvt.rni.f32.f32")
  SIMT_MATH_UNARY(floor, "cvt.rmi.f32.f32")
  SIMT_MATH_UNARY(ceil, "cvt.rpi.f32.f32")
  SIMT_MATH_UNARY(trunc, "cvt.rzi.f32.f32")
  SIMT_MATH_UNARY(ieee_sqrt, "sqrt.rn.f32")
  SIMT_MATH_UNARY(fast_rcp, "rcp.approx.ftz.f32")
  SIMT_MATH_UNARY(fast_sqrt, "sqrt.approx.ftz.f32")
  SIMT_MATH_UNARY(fast_rsqrt, "rsqrt.approx.ftz.f32")
  SIMT_MATH_UNARY(fast_exp2, "ex2.approx.ftz.f32")
  SIMT_MATH_UNARY(fast_log2, "lg2.approx.ftz.f32")
#undef SIMT_MATH_UNARY

#define SIMT_MATH_BINARY(name, instruction)                                      \
  SIMT_MATH_INLINE static F32 run(op::name, F32 a, F32 b) {                      \
    F32 result;                                                                  \
    asm(instruction " %0, %1, %2;" : "=f"(result.raw) : "f"(a.raw), "f"(b.raw)); \
    return result;                                                               \
  }
  // ".rn" forbids ptxas to fuse a product into a sum.
  SIMT_MATH_BINARY(add, "add.rn.f32")
  SIMT_MATH_BINARY(subtract, "sub.rn.f32")
  SIMT_MATH_BINARY(multiply, "mul.rn.f32")
  SIMT_MATH_BINARY(ieee_div, "div.rn.f32")
  SIMT_MATH_BINARY(min_ordered, "min.f32")
  SIMT_MATH_BINARY(max_ordered, "max.f32")
  SIMT_MATH_BINARY(min_number, "min.f32")
  SIMT_MATH_BINARY(max_number, "max.f32")
#if __CUDA_ARCH__ >= 800
  SIMT_MATH_BINARY(at_most, "min.NaN.f32")
  SIMT_MATH_BINARY(at_least, "max.NaN.f32")
#endif
#undef SIMT_MATH_BINARY

// asm cannot return a predicate; ptxas removes the detour through an integer.
#define SIMT_MATH_COMPARE(name, relation)                                          \
  SIMT_MATH_INLINE static M run(op::name, F32 a, F32 b) {                          \
    unsigned holds;                                                                \
    asm("{ .reg .pred p; setp." relation ".f32 p, %1, %2; selp.u32 %0, 1, 0, p; }" \
        : "=r"(holds)                                                              \
        : "f"(a.raw), "f"(b.raw));                                                 \
    return {holds != 0};                                                           \
  }
  SIMT_MATH_COMPARE(less, "lt")
  SIMT_MATH_COMPARE(less_equal, "le")
  SIMT_MATH_COMPARE(equal, "eq")
  SIMT_MATH_COMPARE(unordered, "nan")
#undef SIMT_MATH_COMPARE

  SIMT_MATH_INLINE static F32 run(op::fma, F32 a, F32 b, F32 c) {
    F32 result;
    asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(result.raw) : "f"(a.raw), "f"(b.raw), "f"(c.raw));
    return result;
  }

  SIMT_MATH_INLINE static F32 run(op::copysign, F32 magnitude, F32 sign) {
    F32 result;
    asm("copysign.f32 %0, %1, %2;" : "=f"(result.raw) : "f"(sign.raw), "f"(magnitude.raw));
    return result;
  }

  // On their domains, Newton steps from NVIDIA's approximations round correctly: these are the
  // steps of rcp.rn, div.rn and sqrt.rn, without the range check and the call behind it.
  SIMT_MATH_INLINE static F32 run(op::rcp_unchecked, F32 x) {
    const F32 estimate = fast_rcp(x);
    return fma(estimate, fnma(x, estimate, 1.0f), estimate);
  }
  SIMT_MATH_INLINE static F32 run(op::div_unchecked, F32 a, F32 b) {
    const F32 reciprocal = rcp_unchecked(b);
    const F32 quotient = a * reciprocal;
    return fma(reciprocal, fnma(b, quotient, a), quotient);
  }
  SIMT_MATH_INLINE static F32 run(op::sqrt_unchecked, F32 x) {
    // The addend vanishes beside every operand but zero, whose reciprocal root it keeps finite.
    const F32 inverse_root = fast_rsqrt(x + smallest_normal);
    const F32 root = x * inverse_root;
    return fma(fnma(root, root, x), inverse_root * 0.5f, root);
  }

#define SIMT_MATH_ORDER(name, instruction)                          \
  SIMT_MATH_INLINE static I32 run(op::name, I32 a, I32 b) {         \
    asm(instruction ".s32 %0, %0, %1;" : "+r"(a.raw) : "r"(b.raw)); \
    return a;                                                       \
  }
  SIMT_MATH_ORDER(min_ordered, "min")
  SIMT_MATH_ORDER(max_ordered, "max")
#undef SIMT_MATH_ORDER

  SIMT_MATH_INLINE static Long<Cuda> run(op::to_long, F32 x) {
    Long<Cuda> halves;
    asm("{ .reg .s64 whole; cvt.rni.s64.f32 whole, %2; mov.b64 {%0, %1}, whole; }"
        : "=r"(halves.first.raw), "=r"(halves.second.raw)
        : "f"(x.raw));
    return halves;
  }

  SIMT_MATH_INLINE static I32 run(op::multiply_high, I32 a, I32 b) {
    return __umulhi(a.raw, b.raw);
  }

  /// Left to itself, nvcc loads each column apart. It merges these where they are the same.
  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 run(op::lookup<Table, Column>, I32 index) {
    constexpr int stride = ByRow<Table>::stride;
    unsigned long long row = 0;
    asm("{ .reg .u64 table; cvta.to.global.u64 table, %3; mad.wide.u32 %0, %1, %2, table; }"
        : "=l"(row)
        : "r"(index.raw % ByRow<Table>::rows), "n"(4 * stride), "l"(&stored<Table>()));
    float at[4] = {};
    if constexpr (stride == 2) {
      asm("ld.global.nc.v2.f32 {%0, %1}, [%2];" : "=f"(at[0]), "=f"(at[1]) : "l"(row));
    } else {
      asm("ld.global.nc.v4.f32 {%0, %1, %2, %3}, [%4 + %5];"
          : "=f"(at[0]), "=f"(at[1]), "=f"(at[2]), "=f"(at[3])
          : "l"(row), "n"(Column / 4 * 16));
    }
    return at[Column % 4];
  }

  // A vote is among the lanes that are here together, whichever those are. It only decides whether
  // a stage runs, so a partial warp or a caller's own branch changes no result and waits for no one.
  SIMT_MATH_INLINE static bool run(op::any, M mask) {
    return __any_sync(__activemask(), mask.raw) != 0;
  }
  SIMT_MATH_INLINE static unsigned long long run(op::ballot, M mask) {
    return __ballot_sync(__activemask(), mask.raw);
  }
  SIMT_MATH_INLINE static I32 run(op::lane_id, I32 /*unused*/) {
    I32 lane;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane.raw));
    return lane;
  }
#define SIMT_MATH_SHUFFLE(name, intrinsic)                          \
  SIMT_MATH_INLINE static I32 run(op::name, I32 value, I32 which) { \
    return intrinsic(~0U, value.raw, which.raw);                    \
  }
  SIMT_MATH_SHUFFLE(shuffle, __shfl_sync)
  SIMT_MATH_SHUFFLE(shuffle_xor, __shfl_xor_sync)
  SIMT_MATH_SHUFFLE(shuffle_down, __shfl_down_sync)
  SIMT_MATH_SHUFFLE(shuffle_up, __shfl_up_sync)
#undef SIMT_MATH_SHUFFLE
};

}  // namespace simt_math::lane
