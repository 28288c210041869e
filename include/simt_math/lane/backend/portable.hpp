// The portable backend: one lane, for any processor with IEEE floats. It supplies only the
// required primitives, and is their specification.
#pragma once

#include "one_lane.hpp"

namespace simt_math::lane {

#if SIMT_MATH_X86 || defined(__aarch64__)
using PortableFloat = float;
#else
/// A float, stored as its bits. x87 and POWER convert a float to a wider format in their registers,
/// which can quiet a signalling NaN, and so corrupt an integer that passes through `from_bits`.
struct FloatBits {
  unsigned bits;

  FloatBits() = default;
  SIMT_MATH_INLINE FloatBits(float value) : bits(bit_cast<unsigned>(value)) {}
  SIMT_MATH_INLINE operator float() const { return bit_cast<float>(bits); }
};
using PortableFloat = FloatBits;
#endif

struct Portable : OneLane<Portable, bool, PortableFloat> {
  static constexpr bool cheap_lookup = true;
  using OneLane::run;

  // As bytes, because an array of integers is read through these too.
  SIMT_MATH_INLINE static void load(Floats& raw, const float* source) {
    __builtin_memcpy(static_cast<void*>(&raw), source, sizeof raw);
  }
  SIMT_MATH_INLINE static void store(Floats raw, float* destination) {
    __builtin_memcpy(destination, &raw, sizeof raw);
  }
  SIMT_MATH_INLINE static void load_shorts(unsigned& raw, const void* source) {
    unsigned short value = 0;
    __builtin_memcpy(&value, source, sizeof value);
    raw = value;
  }
  SIMT_MATH_INLINE static void store_shorts(unsigned raw, void* destination) {
    const auto value = static_cast<unsigned short>(raw);
    __builtin_memcpy(destination, &value, sizeof value);
  }

  SIMT_MATH_INLINE static F32 run(op::add, F32 a, F32 b) {
    return hide(hide(a.raw) + hide_second(b.raw));
  }
  SIMT_MATH_INLINE static F32 run(op::subtract, F32 a, F32 b) {
    return hide(hide(a.raw) - hide_second(b.raw));
  }
  SIMT_MATH_INLINE static F32 run(op::multiply, F32 a, F32 b) {
    return hide(hide(a.raw) * hide_second(b.raw));
  }

  SIMT_MATH_INLINE static F32 run(op::fma, F32 a, F32 b, F32 c) {
#if SIMT_MATH_FMA
    return hide(__builtin_fmaf(hide(a.raw), hide_second(b.raw), hide(c.raw)));
#else
    return software_fma(a.raw, b.raw, c.raw);
#endif
  }

  // Even between barriers, -ffast-math replaces these two with estimates on x86 and POWER, and on any
  // target multiplies by the reciprocal of a divisor that is used several times.
  SIMT_MATH_INLINE static F32 run(op::ieee_div, F32 a, F32 b) {
    float quotient = a.raw;
    float divisor = b.raw;
#if SIMT_MATH_X86
    asm("divss {%1, %0|%0, %1}" : "+x"(quotient) : "x"(divisor));
#elif SIMT_MATH_X87
    asm("fdiv {%%st(1), %%st|st, st(1)}" : "+t"(quotient) : "u"(divisor));
    quotient = hide(quotient);
#elif defined(__aarch64__)
    asm("fdiv %s0, %s1, %s2" : "=w"(quotient) : "w"(a.raw), "w"(divisor));
#elif defined(__powerpc64__)
    asm("fdivs %0, %0, %1" : "+f"(quotient) : "f"(divisor));
#else
    asm volatile("" : "+m"(divisor));  // volatile: no two divisions share it
    quotient = hide(hide(quotient) / divisor);
#endif
    return quotient;
  }
  SIMT_MATH_INLINE static F32 run(op::ieee_sqrt, F32 x) {
    float root = x.raw;
#if SIMT_MATH_X86
    asm("sqrtss %0, %0" : "+x"(root));
#elif SIMT_MATH_X87
    asm("fsqrt" : "+t"(root));
    root = hide(root);
#elif defined(__aarch64__)
    asm("fsqrt %s0, %s0" : "+w"(root));
#elif defined(__powerpc64__)
    asm("fsqrts %0, %0" : "+f"(root));
#else
    if ((x < 0.0f).raw) {
      return not_a_number<F32>();  // the C library would set errno
    }
    root = hide(__builtin_sqrtf(hide(root)));
#endif
    return root;
  }

  SIMT_MATH_INLINE static F32 run(op::rint, F32 x) {
    constexpr float first_without_fraction = 0x1p23f;
    const F32 rounded = (abs(x) + first_without_fraction) - first_without_fraction;
    return select(abs(x) < first_without_fraction, copysign(rounded, x), x);
  }

  SIMT_MATH_INLINE static M run(op::less, F32 a, F32 b) {
    return ordered(hide(a.raw) < hide_second(b.raw), a, b);
  }
  SIMT_MATH_INLINE static M run(op::less_equal, F32 a, F32 b) {
    return ordered(hide(a.raw) <= hide_second(b.raw), a, b);
  }
  SIMT_MATH_INLINE static M run(op::equal, F32 a, F32 b) {
    return ordered(hide(a.raw) == hide_second(b.raw), a, b);
  }

 private:
  /// The same value, of which the compiler now knows nothing. On x87, the store also rounds it to T.
  template <class T>
  SIMT_MATH_INLINE static T hide(T value) {
#if SIMT_MATH_X86
    asm("" : "+x"(value));
#elif defined(__aarch64__)
    asm("" : "+w"(value));
#else
    asm("" : "+m"(value));
#endif
    return value;
  }
  SIMT_MATH_INLINE static float hide(Floats value) { return hide<float>(value); }

  /// Hidden differently, or a compiler that knew both operands to be one value would fold x − x.
  SIMT_MATH_INLINE static float hide_second(float value) { return hide(hide(value)); }

  /// The product is exact in double. Rounding the sum to odd keeps a trace of what it lost, so
  /// the second rounding, to float, decides as a single one would.
  SIMT_MATH_INLINE static float software_fma(float a, float b, float c) {
    const double product = hide(hide(static_cast<double>(a)) * hide(static_cast<double>(b)));
    const double addend = hide(static_cast<double>(c));
    const double sum = hide(product + addend);
    const double addend_taken = hide(sum - product);
    const double product_taken = hide(sum - addend_taken);
    const double lost = hide(hide(product - product_taken) + hide(addend - addend_taken));

    using Bits = unsigned long long;
    constexpr Bits double_exponent = 0x7ffULL << 52;
    Bits odd = bit_cast<Bits>(sum);
    const Bits lost_bits = bit_cast<Bits>(lost);
    if ((odd & double_exponent) != double_exponent && (lost_bits << 1) != 0) {
      odd = (odd - ((odd ^ lost_bits) >> 63)) | 1;
    }
    return hide(static_cast<float>(hide(bit_cast<double>(odd))));
  }
};

}  // namespace simt_math::lane
