// What the x86 vector backends share: arithmetic on the compiler's vectors.
//
// Each instruction is written in asm. No flag can then change it, it needs no -m flag to
// assemble, and <immintrin.h>, which takes longer to compile than this library, stays out.
#pragma once

#include "../cpu_features.hpp"
#include "vectors.hpp"

// clang always spills an operand that may be memory; g++ uses the freedom to fold a load.
#if defined(__clang__)
#define SIMT_MATH_OR_MEMORY ""
#else
#define SIMT_MATH_OR_MEMORY "m"
#endif

// Where each call tests the processor first, no instruction may move above that test. Without
// `volatile`, one whose operands are constants would be hoisted out of the caller's loop.
#if SIMT_MATH_FMA
#define SIMT_MATH_VEX asm
#else
#define SIMT_MATH_VEX asm volatile
#endif

#if defined(__F16C__)
#define SIMT_MATH_F16C asm
#else
#define SIMT_MATH_F16C asm volatile
#endif

// Operand lists, in both assembler dialects.
#define SIMT_MATH_OPERANDS_2 " {%1, %0|%0, %1}"
#define SIMT_MATH_OPERANDS_3 " {%2, %1, %0|%0, %1, %2}"

namespace simt_math::lane {

template <class B, int Width>
struct X86 : Vectors<B, Width> {
  using F32 = Float<B>;
  using I32 = Int<B>;
  using typename Vectors<B, Width>::Floats;
  using Vectors<B, Width>::run;

// Only 512-bit instructions may name the upper sixteen registers ("v") on every processor.
#define SIMT_MATH_BINARY(name, Type, instruction, first, second)                            \
  SIMT_MATH_INLINE static Type run(op::name, Type a, Type b) {                              \
    Type result;                                                                            \
    if constexpr (Width == 16) {                                                            \
      SIMT_MATH_VEX(instruction SIMT_MATH_OPERANDS_3 : "=v"(result.raw) : "v"((first).raw), \
                    "v" SIMT_MATH_OR_MEMORY((second).raw));                                 \
    } else {                                                                                \
      SIMT_MATH_VEX(instruction SIMT_MATH_OPERANDS_3 : "=x"(result.raw) : "x"((first).raw), \
                    "x" SIMT_MATH_OR_MEMORY((second).raw));                                 \
    }                                                                                       \
    return result;                                                                          \
  }
  SIMT_MATH_BINARY(add, F32, "vaddps", a, b)
  SIMT_MATH_BINARY(subtract, F32, "vsubps", a, b)
  SIMT_MATH_BINARY(ieee_div, F32, "vdivps", a, b)
  SIMT_MATH_BINARY(min_ordered, I32, "vpminsd", a, b)
  SIMT_MATH_BINARY(max_ordered, I32, "vpmaxsd", a, b)
  // On a NaN these return their second operand.
  SIMT_MATH_BINARY(min_ordered, F32, "vminps", a, b)
  SIMT_MATH_BINARY(max_ordered, F32, "vmaxps", a, b)
  SIMT_MATH_BINARY(at_most, F32, "vminps", b, a)
  SIMT_MATH_BINARY(at_least, F32, "vmaxps", b, a)
#undef SIMT_MATH_BINARY

// "%" lets the compiler overwrite whichever factor is no longer needed.
#define SIMT_MATH_FUSED(name, instruction)                                                   \
  SIMT_MATH_INLINE static F32 run(op::name, F32 a, F32 b, F32 c) {                           \
    F32 result;                                                                              \
    if constexpr (Width == 16) {                                                             \
      SIMT_MATH_VEX(instruction " {%3, %2, %0|%0, %2, %3}" : "=v"(result.raw) : "%0"(a.raw), \
                    "v"(b.raw), "v" SIMT_MATH_OR_MEMORY(c.raw));                             \
    } else {                                                                                 \
      SIMT_MATH_VEX(instruction " {%3, %2, %0|%0, %2, %3}" : "=x"(result.raw) : "%0"(a.raw), \
                    "x"(b.raw), "x" SIMT_MATH_OR_MEMORY(c.raw));                             \
    }                                                                                        \
    return result;                                                                           \
  }
  SIMT_MATH_FUSED(fma, "vfmadd213ps")
  SIMT_MATH_FUSED(fms, "vfmsub213ps")
  SIMT_MATH_FUSED(fnma, "vfnmadd213ps")
#undef SIMT_MATH_FUSED

  /// Zen 5 stalls for tens of nanoseconds on a product that underflows, but not on such an FMA.
  SIMT_MATH_INLINE static F32 run(op::multiply, F32 a, F32 b) {
    return run(op::fma{}, a, b, from_bits(I32(sign_bit)));
  }

  /// The instruction multiplies the even lanes, into 64 bits.
  SIMT_MATH_INLINE static I32 run(op::multiply_high, I32 a, I32 b) {
    using Longs = typename Vector<unsigned long long, Width / 2>::Type;
    auto even = bit_cast<Longs>(a.raw);
    Longs odd = even >> 32;
    SIMT_MATH_VEX("vpmuludq {%1, %0, %0|%0, %0, %1}" : "+x"(even) : "x"(b.raw));
    SIMT_MATH_VEX(
        "vpmuludq {%1, %0, %0|%0, %0, %1}" : "+x"(odd) : "x"(bit_cast<Longs>(b.raw) >> 32));
    return wrap<I32>(
        bit_cast<typename Vectors<B, Width>::Ints>(even >> 32 | (odd & ~0xffffffffULL)));
  }

  /// A step of third order, which brings any estimate within 2^-11 to a float's precision.
  SIMT_MATH_INLINE static F32 run(op::fast_rsqrt, F32 x) {
    const F32 estimate = rsqrt_estimate(x);
    const F32 shortfall = fnma(x * estimate, estimate, 1.0f);
    const F32 y = fma(estimate * shortfall, fma(shortfall, 0.375f, 0.5f), estimate);
    return select(shortfall > -1.0f, y, estimate);
  }

  // g++ 12 would convert each half of a register on its own.
  using typename Vectors<B, Width>::Ints;
  using typename Vectors<B, Width>::Shorts;
  SIMT_MATH_INLINE static Ints widened(Shorts shorts) {
    if constexpr (Width >= 8) {
      Ints ints;
      asm("vpmovzxwd" SIMT_MATH_OPERANDS_2 : "=x"(ints) : "x" SIMT_MATH_OR_MEMORY(shorts));
      return ints;
    } else {
      return Vectors<B, Width>::widened(shorts);
    }
  }

  /// AVX-512F has the conversions for binary16. For 256 bits they are F16C, which -mavx2 does not
  /// imply, so without -mf16c each conversion tests the processor.
  SIMT_MATH_INLINE static bool has_half_conversions() {
#if defined(__F16C__)
    return true;
#else
    return Width == 16 || cpu::has_features(cpu::f16c);
#endif
  }
  template <int W = Width, class = typename EnableIf<(W >= 8)>::Type>
  SIMT_MATH_INLINE static F32 run(op::from_half, I32 half) {
    if (!has_half_conversions()) {
      return portable(op::from_half{}, half);
    }
    F32 result;
    SIMT_MATH_F16C(
        "vcvtph2ps" SIMT_MATH_OPERANDS_2 : "=x"(result.raw) : "x"(B::narrowed(half.raw)));
    return result;
  }
  template <int W = Width, class = typename EnableIf<(W >= 8)>::Type>
  SIMT_MATH_INLINE static I32 run(op::to_half, F32 x) {
    if (!has_half_conversions()) {
      return portable(op::to_half{}, x);
    }
    typename Vectors<B, Width>::Shorts halves;
    SIMT_MATH_F16C("vcvtps2ph {$0, %1, %0|%0, %1, 0}" : "=x"(halves) : "x"(x.raw));
    return wrap<I32>(B::widened(halves));
  }

  SIMT_MATH_INLINE static void stream(const Floats& raw, float* aligned) {
    SIMT_MATH_VEX(
        "vmovntps" SIMT_MATH_OPERANDS_2 : "=m"(*reinterpret_cast<Floats*>(aligned)) : "x"(raw));
  }
  SIMT_MATH_INLINE static void end_streaming() { asm volatile("sfence" ::: "memory"); }
};

}  // namespace simt_math::lane

/// A member of an x86 backend: the primitive `name` of one float, as `text` on registers `reg`.
#define SIMT_MATH_X86_UNARY(name, reg, text)                \
  SIMT_MATH_INLINE static F32 run(op::name, F32 x) {        \
    F32 result;                                             \
    SIMT_MATH_VEX(text : "=" reg(result.raw) : reg(x.raw)); \
    return result;                                          \
  }
