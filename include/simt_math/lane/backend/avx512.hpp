// The AVX-512 backend. It needs only the foundation instructions: -mavx512f.
#pragma once

#include "x86.hpp"

namespace simt_math::lane {

struct Avx512 : X86<Avx512, 16> {
  static constexpr bool cheap_lookup = true;
  static constexpr bool splits_subnormals = true;
  static constexpr bool has_memory_instructions = true;
  using Masks = unsigned short;
  using X86::run;

  SIMT_MATH_INLINE static Shorts narrowed(Ints ints) {
    Shorts shorts;
    asm("vpmovdw" SIMT_MATH_OPERANDS_2 : "=x"(shorts) : "v"(ints));
    return shorts;
  }

  // As on AVX2, the masked moves take their address in a register.

  /// The other lanes repeat the first.
  SIMT_MATH_INLINE static F32 load_first(const float* source, int count) {
    F32 loaded;
    asm("vbroadcastss" SIMT_MATH_OPERANDS_2 "\n\tvmovups {(%3), %0%{%2%}|%0%{%2%}, [%3]}"
        : "=v"(loaded.raw)
        : "m"(*source), "Yk"(static_cast<Masks>((1U << count) - 1)), "r"(source)
        : "memory");
    return loaded;
  }
  SIMT_MATH_INLINE static void store_first(F32 x, float* destination, int count) {
    asm volatile("vmovups {%1, (%3)%{%2%}|[%3]%{%2%}, %1}"
                 : "+m"(*destination)
                 : "v"(x.raw), "Yk"(static_cast<Masks>((1U << count) - 1)), "r"(destination)
                 : "memory");
  }

  SIMT_MATH_X86_UNARY(ieee_sqrt, "v", "vsqrtps" SIMT_MATH_OPERANDS_2)
  SIMT_MATH_X86_UNARY(rint, "v", "vrndscaleps {$8, %1, %0|%0, %1, 8}")
  SIMT_MATH_X86_UNARY(floor, "v", "vrndscaleps {$9, %1, %0|%0, %1, 9}")
  SIMT_MATH_X86_UNARY(ceil, "v", "vrndscaleps {$10, %1, %0|%0, %1, 10}")
  SIMT_MATH_X86_UNARY(trunc, "v", "vrndscaleps {$11, %1, %0|%0, %1, 11}")
  SIMT_MATH_X86_UNARY(exponent, "v", "vgetexpps" SIMT_MATH_OPERANDS_2)
  SIMT_MATH_X86_UNARY(mantissa, "v", "vgetmantps {$4, %1, %0|%0, %1, 4}")
  SIMT_MATH_X86_UNARY(rsqrt_estimate, "v", "vrsqrt14ps" SIMT_MATH_OPERANDS_2)
  SIMT_MATH_X86_UNARY(rcp_estimate, "v", "vrcp14ps" SIMT_MATH_OPERANDS_2)
  SIMT_MATH_X86_UNARY(sqrt_estimate, "v", "vrsqrt14ps" SIMT_MATH_OPERANDS_2 "\n\tvrcp14ps %0, %0")

#define SIMT_MATH_BINARY(name, Result, result_in, Type, operands_in, instruction) \
  SIMT_MATH_INLINE static Result run(op::name, Type a, Type b) {                  \
    Result result;                                                                \
    asm(instruction SIMT_MATH_OPERANDS_3                                          \
        : "=" result_in(result.raw)                                               \
        : operands_in(a.raw), operands_in(b.raw));                                \
    return result;                                                                \
  }
  SIMT_MATH_BINARY(scale, F32, "v", F32, "v", "vscalefps")
  SIMT_MATH_BINARY(less, M, "k", F32, "v", "vcmplt_oqps")
  SIMT_MATH_BINARY(less_equal, M, "k", F32, "v", "vcmple_oqps")
  SIMT_MATH_BINARY(equal, M, "k", F32, "v", "vcmpeqps")
  SIMT_MATH_BINARY(unordered, M, "k", F32, "v", "vcmpunordps")
  SIMT_MATH_BINARY(less, M, "k", I32, "v", "vpcmpltd")
  SIMT_MATH_BINARY(bit_and, M, "k", M, "k", "kandw")
  SIMT_MATH_BINARY(bit_or, M, "k", M, "k", "korw")
  SIMT_MATH_BINARY(bit_xor, M, "k", M, "k", "kxorw")
#undef SIMT_MATH_BINARY

  SIMT_MATH_INLINE static M run(op::invert, M mask) {
    asm("knotw" SIMT_MATH_OPERANDS_2 : "=k"(mask.raw) : "k"(mask.raw));
    return mask;
  }

  SIMT_MATH_INLINE static unsigned run(op::lane_bits, M mask) { return mask.raw; }

  SIMT_MATH_INLINE static F32 run(op::select, M mask, F32 a, F32 b) {
    F32 result;
    asm("vblendmps {%2, %1, %0%{%3%}|%0%{%3%}, %1, %2}"
        : "=v"(result.raw)
        : "v"(b.raw), "v" SIMT_MATH_OR_MEMORY(a.raw), "Yk"(mask.raw));
    return result;
  }

  SIMT_MATH_INLINE static F32 run(op::copysign, F32 magnitude, F32 sign) {
    // 0xd8 is the truth table of "third ? second : first".
    asm("vpternlogd {$0xd8, %2, %1, %0|%0, %1, %2, 0xd8}"
        : "+v"(magnitude.raw)
        : "v"(sign.raw), "v" SIMT_MATH_OR_MEMORY(splat(sign_bit)));
    return magnitude;
  }

  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 run(op::lookup<Table, Column>, I32 index) {
    const auto& column = by_column<Table>.at[Column];
    F32 result;
    load(result.raw, column);
    if constexpr (ShapeOf<Table>::rows == lanes) {
      asm("vpermps" SIMT_MATH_OPERANDS_3
          : "=v"(result.raw)
          : "v"(index.raw), "v" SIMT_MATH_OR_MEMORY(result.raw));
    } else {
      Floats upper_half;
      load(upper_half, column + lanes);
      asm("vpermt2ps" SIMT_MATH_OPERANDS_3
          : "+v"(result.raw)
          : "v"(index.raw), "v" SIMT_MATH_OR_MEMORY(upper_half));
    }
    return result;
  }

  SIMT_MATH_INLINE static F32 run(op::override_as_identity, F32 y, F32 x) {
    return fix_up<argument, argument, argument, keep>(y, x);
  }
  SIMT_MATH_INLINE static F32 run(op::override_as_logarithm, F32 y, F32 x) {
    return fix_up<minus_infinity, nan, argument, nan>(y, x);
  }
  SIMT_MATH_INLINE static F32 run(op::override_as_reciprocal_root, F32 y, F32 x) {
    return fix_up<signed_infinity, nan, plus_zero, nan>(y, x);
  }

 private:
  /// vfixupimmps's codes for what a lane becomes.
  enum Response : unsigned char {
    keep = 0,
    argument = 1,
    nan = 3,
    minus_infinity = 4,
    signed_infinity = 6,
    plus_zero = 8
  };

  /// Overrides y by the class of x. NaN always passes through.
  template <unsigned Zero, unsigned MinusInfinity, unsigned PlusInfinity, unsigned Negative>
  SIMT_MATH_INLINE static F32 fix_up(F32 y, F32 x) {
    // Four bits a class: quiet NaN, signalling NaN, zero, one, −inf, +inf, negative, positive.
    constexpr unsigned responses = argument | argument << 4 | Zero << 8 | MinusInfinity << 16 |
                                   PlusInfinity << 20 | Negative << 24;
    asm("vfixupimmps {$0, %2, %1, %0|%0, %1, %2, 0}"
        : "+v"(y.raw)
        : "v"(x.raw), "v" SIMT_MATH_OR_MEMORY(splat(responses)));
    return y;
  }
};

}  // namespace simt_math::lane
