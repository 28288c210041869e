// What the compiler and its flags offer: the predefined macros, and the function attributes.
#pragma once

// cmake/compilers.cmake and docs/installing.md state the same minimum versions.
#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "simt_math requires C++17 or later: compile with -std=c++17"
#elif defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ < 12
#error "simt_math requires nvcc 12 or later"
#elif defined(__clang__) && __clang_major__ < 10
#error "simt_math requires clang 10 or later"
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ < 9
#error "simt_math requires g++ 9 or later"
#endif

// The front end is nvcc's or NVRTC's. The macros of nvcc's host compiler are defined as well.
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#define SIMT_MATH_NVCC 1
#else
#define SIMT_MATH_NVCC 0
#endif

// A CUDA or HIP source file, in its host pass too.
#if SIMT_MATH_NVCC || defined(__CUDA__) || defined(__HIP__)
#define SIMT_MATH_GPU_SOURCE 1
#else
#define SIMT_MATH_GPU_SOURCE 0
#endif

// The device pass of CUDA, HIP or OpenMP offloading. A device pass defines the host's architecture
// macros too, and the host pass of CUDA or HIP defines the device's.
#if defined(__CUDA_ARCH__) || (defined(__NVPTX__) && !SIMT_MATH_GPU_SOURCE)
#define SIMT_MATH_CUDA 1
#else
#define SIMT_MATH_CUDA 0
#endif
#if defined(__AMDGCN__) && (defined(__HIP_DEVICE_COMPILE__) || !SIMT_MATH_GPU_SOURCE)
#define SIMT_MATH_HIP 1
#else
#define SIMT_MATH_HIP 0
#endif
#define SIMT_MATH_HOST (!SIMT_MATH_CUDA && !SIMT_MATH_HIP)

// ---- Function attributes

// Where a function can run. The headers of target/ define SIMT_MATH_TARGET as a vector width in bits.
#if SIMT_MATH_NVCC
#define SIMT_MATH_EXECUTION_TARGET __host__ __device__
#elif SIMT_MATH_GPU_SOURCE
#define SIMT_MATH_EXECUTION_TARGET __attribute__((host, device))
#elif !defined(SIMT_MATH_TARGET)
#define SIMT_MATH_EXECUTION_TARGET
#elif SIMT_MATH_TARGET == 256
#define SIMT_MATH_EXECUTION_TARGET __attribute__((target("avx2,fma")))
#else
#define SIMT_MATH_EXECUTION_TARGET __attribute__((target("avx512f")))
#endif

// Every function is forced inline or has internal linkage. Files built with different -m or math
// flags would otherwise share out-of-line copies, and the linker would keep whichever it met first.
//
// Without optimisation, each inlined temporary has its own stack slot: hundreds of kilobytes a call.
// nvcc -G and clang -O0 therefore inline nothing. g++ cannot give a member function internal linkage,
// but can optimise single functions at -O0, so there it optimises the library's.
#if !defined(__OPTIMIZE__) && defined(__GNUC__) && !defined(__clang__) && SIMT_MATH_HOST
#define SIMT_MATH_OPTIMIZE_FUNCTIONS 1
#define SIMT_MATH_OPTIMIZE __attribute__((optimize("O2")))
#else
#define SIMT_MATH_OPTIMIZE_FUNCTIONS 0
#define SIMT_MATH_OPTIMIZE
#endif

#if SIMT_MATH_NVCC && SIMT_MATH_CUDA && defined(__CUDACC_DEBUG__)
#define SIMT_MATH_INLINE SIMT_MATH_EXECUTION_TARGET inline
#elif SIMT_MATH_NVCC && SIMT_MATH_CUDA
#define SIMT_MATH_INLINE SIMT_MATH_EXECUTION_TARGET __forceinline__
#elif defined(__clang__) && !defined(__OPTIMIZE__)
#define SIMT_MATH_INLINE SIMT_MATH_EXECUTION_TARGET inline __attribute__((internal_linkage))
#else
#define SIMT_MATH_INLINE \
  SIMT_MATH_EXECUTION_TARGET inline __attribute__((always_inline)) SIMT_MATH_OPTIMIZE
#endif

// A function that is never inlined. It has internal linkage.
#define SIMT_MATH_OUT_OF_LINE \
  SIMT_MATH_EXECUTION_TARGET static __attribute__((noinline)) SIMT_MATH_OPTIMIZE

// The outermost function of a call into the library. Inlined into an unoptimised caller, it would get
// that caller's register allocation.
#if SIMT_MATH_OPTIMIZE_FUNCTIONS
#define SIMT_MATH_ENTRY_POINT SIMT_MATH_OUT_OF_LINE
#else
#define SIMT_MATH_ENTRY_POINT SIMT_MATH_INLINE
#endif

// NVRTC takes a function with no annotation for the host's, and refuses it.
#if SIMT_MATH_NVCC
#define SIMT_MATH_CONSTEXPR __host__ __device__ constexpr
#else
#define SIMT_MATH_CONSTEXPR constexpr
#endif

// Unrolls a short loop early, so that g++ keeps the array that it indexes in registers.
#if SIMT_MATH_GPU_SOURCE
#define SIMT_MATH_UNROLL
#elif defined(__clang__)
#define SIMT_MATH_UNROLL _Pragma("unroll 4")
#else
#define SIMT_MATH_UNROLL _Pragma("GCC unroll 4")
#endif

// ---- Floating-point flags

// -ffast-math, or the part of it that assumes there is no NaN or infinity.
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#define SIMT_MATH_FINITE_ONLY 1
#else
#define SIMT_MATH_FINITE_ONLY 0
#endif

// ---- Instruction sets

#if defined(__x86_64__) && SIMT_MATH_HOST
#define SIMT_MATH_X86 1
#else
#define SIMT_MATH_X86 0
#endif
#define SIMT_MATH_X86_VECTORS SIMT_MATH_X86

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define SIMT_MATH_BIG_ENDIAN 1
#else
#define SIMT_MATH_BIG_ENDIAN 0
#endif

// 32-bit x86, where a float may pass through an x87 register, even with -mfpmath=sse.
#if defined(__i386__) && SIMT_MATH_HOST
#define SIMT_MATH_X87 1
#else
#define SIMT_MATH_X87 0
#endif

// Whether the build may assume a fused multiply-add instruction. On x86 that means FMA3, which
// __FP_FAST_FMAF does not imply: FMA4 defines it too.
#if SIMT_MATH_X87 && !defined(__SSE_MATH__)
#define SIMT_MATH_FMA 0
#elif defined(__FMA__) || defined(__AVX512F__) || defined(SIMT_MATH_TARGET)
#define SIMT_MATH_FMA 1
#elif SIMT_MATH_X86 || SIMT_MATH_X87
#define SIMT_MATH_FMA 0
#elif defined(__FP_FAST_FMAF) || defined(__ARM_FEATURE_FMA) || defined(__powerpc64__)
#define SIMT_MATH_FMA 1
#else
#define SIMT_MATH_FMA 0
#endif

// Whether each call tests the processor for FMA3.
#define SIMT_MATH_DETECTS_FMA (SIMT_MATH_X86 && !SIMT_MATH_FMA)

#if SIMT_MATH_X86 && (defined(__AVX2__) || defined(SIMT_MATH_TARGET)) && SIMT_MATH_FMA
#define SIMT_MATH_AVX2 1
#else
#define SIMT_MATH_AVX2 0
#endif

#if SIMT_MATH_X86 && \
    (defined(__AVX512F__) || (defined(SIMT_MATH_TARGET) && SIMT_MATH_TARGET == 512))
#define SIMT_MATH_AVX512 1
#else
#define SIMT_MATH_AVX512 0
#endif

// clang -O0 gives each temporary its own stack slot even without inlining, so there a call on a wider
// vector runs on 128 bits at a time.
#if SIMT_MATH_AVX2 && defined(__clang__) && !defined(__OPTIMIZE__)
#define SIMT_MATH_SPLITS_VECTORS 1
#else
#define SIMT_MATH_SPLITS_VECTORS 0
#endif

#if defined(__aarch64__) && defined(__ARM_NEON) && SIMT_MATH_HOST
#define SIMT_MATH_NEON 1
#else
#define SIMT_MATH_NEON 0
#endif

// Whether the compiler has vector types. A device pass parses the host code that uses them.
#if defined(__CUDACC_RTC__)
#define SIMT_MATH_VECTOR_TYPES 0
#else
#define SIMT_MATH_VECTOR_TYPES 1
#endif
