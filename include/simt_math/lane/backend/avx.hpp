// The x86 backends whose masks are vectors: one float, 128 bits and 256 bits. The first two need
// a processor with FMA and no compiler flag; the third needs -mavx2 -mfma.
#pragma once

#include "x86.hpp"

namespace simt_math::lane {

template <class B, int Width>
struct Avx : X86<B, Width> {
  using Masks = typename X86<B, Width>::Ints;
  using F32 = Float<B>;
  using I32 = Int<B>;
  using M = Mask<B>;
  using X86<B, Width>::run;

  SIMT_MATH_X86_UNARY(ieee_sqrt, "x", "vsqrtps" SIMT_MATH_OPERANDS_2)
  SIMT_MATH_X86_UNARY(rint, "x", "vroundps {$8, %1, %0|%0, %1, 8}")
  SIMT_MATH_X86_UNARY(floor, "x", "vroundps {$9, %1, %0|%0, %1, 9}")
  SIMT_MATH_X86_UNARY(ceil, "x", "vroundps {$10, %1, %0|%0, %1, 10}")
  SIMT_MATH_X86_UNARY(trunc, "x", "vroundps {$11, %1, %0|%0, %1, 11}")
  SIMT_MATH_X86_UNARY(rsqrt_estimate, "x", "vrsqrtps" SIMT_MATH_OPERANDS_2)
  SIMT_MATH_X86_UNARY(rcp_estimate, "x", "vrcpps" SIMT_MATH_OPERANDS_2)
  SIMT_MATH_X86_UNARY(sqrt_estimate, "x", "vrsqrtps" SIMT_MATH_OPERANDS_2 "\n\tvrcpps %0, %0")

#define SIMT_MATH_COMPARE(name, Type, instruction, first, second)                         \
  SIMT_MATH_INLINE static M run(op::name, Type a, Type b) {                               \
    M result;                                                                             \
    SIMT_MATH_VEX(instruction SIMT_MATH_OPERANDS_3 : "=x"(result.raw) : "x"((first).raw), \
                  "x" SIMT_MATH_OR_MEMORY((second).raw));                                 \
    return result;                                                                        \
  }
  SIMT_MATH_COMPARE(less, F32, "vcmplt_oqps", a, b)
  SIMT_MATH_COMPARE(less_equal, F32, "vcmple_oqps", a, b)
  SIMT_MATH_COMPARE(equal, F32, "vcmpeqps", a, b)
  SIMT_MATH_COMPARE(unordered, F32, "vcmpunordps", a, b)
  SIMT_MATH_COMPARE(less, I32, "vpcmpgtd", b, a)
#undef SIMT_MATH_COMPARE

  SIMT_MATH_INLINE static M run(op::invert, M mask) { return {~mask.raw}; }

  /// Reads only the top bit of each lane of the mask.
  SIMT_MATH_INLINE static F32 run(op::select, M mask, F32 a, F32 b) {
    F32 result;
    SIMT_MATH_VEX("vblendvps {%3, %2, %1, %0|%0, %1, %2, %3}" : "=x"(result.raw) : "x"(b.raw),
                  "x" SIMT_MATH_OR_MEMORY(a.raw), "x"(mask.raw));
    return result;
  }

  SIMT_MATH_INLINE static unsigned run(op::lane_bits, M mask) {
    unsigned result = 0;
    SIMT_MATH_VEX("vmovmskps" SIMT_MATH_OPERANDS_2 : "=r"(result) : "x"(mask.raw));
    return result & ((1U << B::lanes) - 1);
  }
};

/// One float, repeated across a 128-bit register. Kept there, a select is a blend and not a
/// branch to mispredict, and integer work needs no trip to the general registers.
struct X86Scalar : Avx<X86Scalar, 4> {
  static constexpr int lanes = 1;
  static constexpr bool cheap_lookup = true;
  using Avx::run;

  SIMT_MATH_INLINE static void load(Floats& raw, const float* source) { raw = splat(*source); }
  SIMT_MATH_INLINE static void store(const Floats& raw, float* destination) {
    *destination = raw[0];
  }

  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 run(op::lookup<Table, Column>, I32 index) {
    F32 result;
    SIMT_MATH_VEX("vbroadcastss" SIMT_MATH_OPERANDS_2 : "=x"(result.raw) : "m"(
        by_column<Table>.at[Column][index.raw[0] % ShapeOf<Table>::rows]));
    return result;
  }
};

struct Avx128 : Avx<Avx128, 4> {
  using Avx::run;

  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 run(op::lookup<Table, Column>, I32 index) {
    return pick<Table, Column>(index);
  }
};

#if SIMT_MATH_AVX2
struct Avx2 : Avx<Avx2, 8> {
  static constexpr bool has_memory_instructions = true;
  using Avx::run;

  /// Domain: each lane is below 2^16.
  SIMT_MATH_INLINE static Shorts narrowed(Ints ints) {
    Shorts upper;
    Shorts shorts;
    asm("vextracti128 {$1, %1, %0|%0, %1, 1}" : "=x"(upper) : "x"(ints));
    asm("vpackusdw {%2, %x1, %0|%0, %x1, %2}" : "=x"(shorts) : "x"(ints), "x"(upper));
    return shorts;
  }

  // The masked moves take their address in a register: in Intel syntax, g++ prints a memory operand
  // with the size of its type, and the assembler rejects DWORD PTR.

  /// The other lanes repeat the first.
  SIMT_MATH_INLINE static F32 load_first(const float* source, int count) {
    F32 loaded;
    asm("vmaskmovps {(%2), %1, %0|%0, %1, [%2]}"
        : "=x"(loaded.raw)
        : "x"(first(count).raw), "r"(source), "m"(*source)
        : "memory");
    return select(first(count), loaded, wrap<F32>(splat(loaded.raw[0])));
  }
  SIMT_MATH_INLINE static void store_first(F32 x, float* destination, int count) {
    asm volatile("vmaskmovps {%2, %1, (%3)|[%3], %1, %2}"
                 : "+m"(*destination)
                 : "x"(first(count).raw), "x"(x.raw), "r"(destination)
                 : "memory");
  }

  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 run(op::lookup<Table, Column>, I32 index) {
    return permute<ShapeOf<Table>::rows>(by_column<Table>.at[Column], index);
  }

 private:
  SIMT_MATH_INLINE static M first(int count) {
    return wrap<I32>(Ints{0, 1, 2, 3, 4, 5, 6, 7}) < count;
  }

  /// One permutation for each eight rows, then blends on the index's higher bits.
  template <int Rows, class Element>
  SIMT_MATH_INLINE static F32 permute(const Element* column, I32 index) {
    if constexpr (Rows == lanes) {
      F32 result;
      load(result.raw, column);
      SIMT_MATH_VEX("vpermps" SIMT_MATH_OPERANDS_3 : "=x"(result.raw) : "x"(index.raw),
                    "x" SIMT_MATH_OR_MEMORY(result.raw));
      return result;
    } else {
      const M upper_half{index.raw << (Rows == 32 ? 27 : 28)};
      return select(upper_half, permute<Rows / 2>(column + Rows / 2, index),
                    permute<Rows / 2>(column, index));
    }
  }
};
#endif

}  // namespace simt_math::lane
