// Run-time detection of x86 instruction sets, with CPUID and XGETBV.
//
// __builtin_cpu_supports needs libgcc's __cpu_model, which some targets lack, is unset before
// libgcc's constructor has run, and reports no feature for a vendor that libgcc does not know.
#pragma once

#include "config.hpp"

#if SIMT_MATH_X86
namespace simt_math::lane::cpu {

// Feature flags. Each is set only if the operating system also saves the registers that it uses.
inline constexpr unsigned avx = 1U << 0;
/// FMA3. AMD's FMA4 has other encodings.
inline constexpr unsigned fma = 1U << 1;
inline constexpr unsigned f16c = 1U << 2;
inline constexpr unsigned avx2 = 1U << 3;
inline constexpr unsigned avx512f = 1U << 4;
/// Distinguishes a processor with none of the above from an empty cache.
inline constexpr unsigned detected = 1U << 31;

// Internal linkage throughout, so that files built with different flags share no code. The cache is
// zero-initialised, and so is valid during static initialisation.
static unsigned cached_features = 0;

struct CpuidRegisters {
  unsigned eax, ebx, ecx, edx;
};

static inline CpuidRegisters read_cpuid(unsigned leaf) {
  CpuidRegisters registers{leaf, 0, 0, 0};
  // clang may reserve rbx as a base pointer, so the instruction must not clobber it.
  asm("xchg {%%rbx, %q1|%q1, rbx}\n\tcpuid\n\txchg {%%rbx, %q1|%q1, rbx}"
      : "+a"(registers.eax), "=&r"(registers.ebx), "+c"(registers.ecx), "=d"(registers.edx));
  return registers;
}

static inline unsigned detect_features() {
  constexpr unsigned osxsave_and_avx = 3U << 27;
  constexpr unsigned ymm_state = 0x06;
  constexpr unsigned zmm_state = 0xe6;
  const unsigned leaf1_ecx = read_cpuid(1).ecx;
  if ((leaf1_ecx & osxsave_and_avx) != osxsave_and_avx) {
    return detected;
  }
  unsigned xcr0 = 0;
  asm volatile("xgetbv" : "=a"(xcr0) : "c"(0) : "rdx");  // volatile: it faults without OSXSAVE
  if ((xcr0 & ymm_state) != ymm_state) {
    return detected;
  }
  const unsigned leaf7_ebx = read_cpuid(0).eax >= 7 ? read_cpuid(7).ebx : 0;
  const bool saves_zmm = (xcr0 & zmm_state) == zmm_state;
  return detected | avx | ((leaf1_ecx >> 12 & 1) != 0 ? fma : 0) |
         ((leaf1_ecx >> 29 & 1) != 0 ? f16c : 0) | ((leaf7_ebx >> 5 & 1) != 0 ? avx2 : 0) |
         ((leaf7_ebx >> 16 & 1) != 0 && saves_zmm ? avx512f : 0);
}

/// Fills the cache on the first call. Threads that race store the same value. It is `const`, so that g++
/// still hoists constants out of a loop that calls it.
[[gnu::noinline, gnu::cold, gnu::const, maybe_unused]] static unsigned get_features() {
  unsigned features = __atomic_load_n(&cached_features, __ATOMIC_RELAXED);
  if (features == 0) {
    features = detect_features();
    __atomic_store_n(&cached_features, features, __ATOMIC_RELAXED);
  }
  return features;
}

/// Whether the processor has every flag in `required`. If it has, that costs one load and a branch.
[[gnu::always_inline]] static inline bool has_features(unsigned required) {
  // A relaxed load. g++ would treat __atomic_load_n as a barrier for the caller's other loads.
  unsigned cached = 0;
  asm("mov {%1, %0|%0, %1}" : "=r"(cached) : "m"(cached_features));
  return __builtin_expect(static_cast<long>((cached & required) == required), 1) != 0 ||
         (get_features() & required) == required;
}

}  // namespace simt_math::lane::cpu
#endif
