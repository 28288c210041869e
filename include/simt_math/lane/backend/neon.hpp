// The NEON backend, for AArch64. As on x86, whatever rounds is asm, and <arm_neon.h> stays out.
#pragma once

#include "vectors.hpp"

namespace simt_math::lane {

struct Neon : Vectors<Neon, 4> {
  using Masks = Ints;
  using Vectors::run;

#define SIMT_MATH_UNARY(name, instruction)                            \
  SIMT_MATH_INLINE static F32 run(op::name, F32 x) {                  \
    F32 result;                                                       \
    asm(instruction " %0.4s, %1.4s" : "=w"(result.raw) : "w"(x.raw)); \
    return result;                                                    \
  }
  SIMT_MATH_UNARY(negate, "fneg")
  SIMT_MATH_UNARY(abs, "fabs")
  SIMT_MATH_UNARY(ieee_sqrt, "fsqrt")
  SIMT_MATH_UNARY(rint, "frintn")
  SIMT_MATH_UNARY(floor, "frintm")
  SIMT_MATH_UNARY(ceil, "frintp")
  SIMT_MATH_UNARY(trunc, "frintz")
#undef SIMT_MATH_UNARY

#define SIMT_MATH_BINARY(name, Result, Type, instruction, first, second) \
  SIMT_MATH_INLINE static Result run(op::name, Type a, Type b) {         \
    Result result;                                                       \
    asm(instruction " %0.4s, %1.4s, %2.4s"                               \
        : "=w"(result.raw)                                               \
        : "w"((first).raw), "w"((second).raw));                          \
    return result;                                                       \
  }
  SIMT_MATH_BINARY(add, F32, F32, "fadd", a, b)
  SIMT_MATH_BINARY(subtract, F32, F32, "fsub", a, b)
  SIMT_MATH_BINARY(multiply, F32, F32, "fmul", a, b)
  SIMT_MATH_BINARY(ieee_div, F32, F32, "fdiv", a, b)
  // `min_ordered` and `max_ordered` stay portable: fminnm does not pass over a signalling NaN.
  SIMT_MATH_BINARY(at_most, F32, F32, "fmin", a, b)
  SIMT_MATH_BINARY(at_least, F32, F32, "fmax", a, b)
  SIMT_MATH_BINARY(min_ordered, I32, I32, "smin", a, b)
  SIMT_MATH_BINARY(max_ordered, I32, I32, "smax", a, b)
  SIMT_MATH_BINARY(less, M, F32, "fcmgt", b, a)
  SIMT_MATH_BINARY(less_equal, M, F32, "fcmge", b, a)
  SIMT_MATH_BINARY(equal, M, F32, "fcmeq", a, b)
  SIMT_MATH_BINARY(less, M, I32, "cmgt", b, a)
#undef SIMT_MATH_BINARY

#define SIMT_MATH_FUSED(name, instruction)                                          \
  SIMT_MATH_INLINE static F32 run(op::name, F32 a, F32 b, F32 c) {                  \
    asm(instruction " %0.4s, %1.4s, %2.4s" : "+w"(c.raw) : "w"(a.raw), "w"(b.raw)); \
    return c;                                                                       \
  }
  SIMT_MATH_FUSED(fma, "fmla")
  SIMT_MATH_FUSED(fnma, "fmls")
#undef SIMT_MATH_FUSED

  SIMT_MATH_INLINE static M run(op::invert, M mask) { return {~mask.raw}; }

  SIMT_MATH_INLINE static F32 run(op::select, M mask, F32 a, F32 b) {
    asm("bit %0.16b, %1.16b, %2.16b" : "+w"(b.raw) : "w"(a.raw), "w"(mask.raw));
    return b;
  }
  SIMT_MATH_INLINE static F32 run(op::copysign, F32 magnitude, F32 sign) {
    return select(M{splat(sign_bit)}, sign, magnitude);
  }

  SIMT_MATH_INLINE static unsigned run(op::lane_bits, M mask) {
    Ints sum;
    asm("addv %s0, %1.4s" : "=w"(sum) : "w"(mask.raw & Ints{1, 2, 4, 8}));
    return sum[0];
  }

  SIMT_MATH_INLINE static I32 run(op::multiply_high, I32 a, I32 b) {
    I32 low;
    I32 high;
    asm("umull %0.2d, %2.2s, %3.2s\n\tumull2 %1.2d, %2.4s, %3.4s\n\tuzp2 %0.4s, %0.4s, %1.4s"
        : "=&w"(low.raw), "=w"(high.raw)
        : "w"(a.raw), "w"(b.raw));
    return low;
  }

  SIMT_MATH_INLINE static F32 run(op::from_half, I32 half) {
    F32 result;
    asm("fcvtl %0.4s, %1.4h" : "=w"(result.raw) : "w"(narrowed(half.raw)));
    return result;
  }
  SIMT_MATH_INLINE static I32 run(op::to_half, F32 x) {
    Shorts halves;
    asm("fcvtn %0.4h, %1.4s" : "=w"(halves) : "w"(x.raw));
    return wrap<I32>(widened(halves));
  }

  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 run(op::lookup<Table, Column>, I32 index) {
    return pick<Table, Column>(index);
  }
};

}  // namespace simt_math::lane
