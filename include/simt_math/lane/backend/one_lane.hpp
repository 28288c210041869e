// What the portable and the device backends share: a lane is a plain float, unsigned or bool.
#pragma once

#include "../primitives.hpp"

namespace simt_math::lane {

template <class B, class Truth = bool, class FloatStorage = float>
struct OneLane : BackendDefaults {
  static constexpr int lanes = 1;
  using Floats = FloatStorage;
  using Ints = unsigned;
  using SignedInts = int;
  using Masks = Truth;
  using F32 = Float<B>;
  using I32 = Int<B>;
  using M = Mask<B>;

  template <class T>
  SIMT_MATH_INLINE static T splat(T value) {
    return value;
  }
  SIMT_MATH_INLINE static void load(float& raw, const float* source) { raw = *source; }
  SIMT_MATH_INLINE static void store(float raw, float* destination) { *destination = raw; }
  template <class T>
  SIMT_MATH_INLINE static F32 gather(const T* array, I32 index) {
    return wrap<F32>(bit_cast<Floats>(array[static_cast<int>(index.raw)]));
  }
  template <class T>
  SIMT_MATH_INLINE static void scatter(T* array, I32 index, F32 value) {
    array[static_cast<int>(index.raw)] = bit_cast<T>(value.raw);
  }

  SIMT_MATH_INLINE static F32 run(op::select, M mask, F32 a, F32 b) {
    return wrap<F32>(mask.raw ? a.raw : b.raw);
  }
  /// Not through floats: INT_MIN would be −0, which -ffast-math may replace with +0.
  SIMT_MATH_INLINE static I32 run(op::select, M mask, I32 a, I32 b) {
    return mask.raw ? a.raw : b.raw;
  }
  SIMT_MATH_INLINE static M run(op::invert, M mask) { return {!mask.raw}; }
  SIMT_MATH_INLINE static unsigned run(op::lane_bits, M mask) { return mask.raw ? 1 : 0; }
  SIMT_MATH_INLINE static F32 run(op::to_float, I32 i) {
    return static_cast<float>(static_cast<int>(i.raw));
  }
  SIMT_MATH_INLINE static M run(op::less, I32 a, I32 b) {
    return {static_cast<int>(a.raw) < static_cast<int>(b.raw)};
  }
#if !SIMT_MATH_CUDA  // NVRTC would find that backend's own ambiguous with this
  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 run(op::lookup<Table, Column>, I32 index) {
    return wrap<F32>(bit_cast<Floats>(stored<Table>().at[index.raw % ByRow<Table>::rows][Column]));
  }
#endif
 protected:
  /// Whether the compiler may assume that no value is NaN. clang's -fno-honor-nans defines no macro,
  /// so this asks the optimiser whether it can fold a comparison of an unknown value with itself.
  SIMT_MATH_INLINE static bool assumes_no_nan() {
#if SIMT_MATH_FINITE_ONLY || (defined(__clang__) && !defined(__OPTIMIZE__))
    return true;
#elif defined(__clang__) && !SIMT_MATH_NVCC
    const float unknown = get_unknown_float();
    return __builtin_constant_p(unknown <= unknown);
#else
    return false;
#endif
  }

  /// A float whose value the optimiser does not know.
  SIMT_MATH_INLINE static float get_unknown_float() {
#if SIMT_MATH_HIP
    // In device code an unused asm stays in the IR, and counts against loop unrolling.
    const auto unknown = static_cast<unsigned>(__builtin_amdgcn_s_getpc());
#else
    unsigned unknown = 0;
    asm("" : "+r"(unknown));
#endif
    return bit_cast<float>(unknown);
  }

  /// A compiler that has been told there is no NaN may let a comparison with one hold.
  SIMT_MATH_INLINE static M ordered(bool holds, F32 a, F32 b) {
    if (!assumes_no_nan()) {
      return {holds};
    }
    const bool numbers = bits(abs(a)).raw <= exponent_field && bits(abs(b)).raw <= exponent_field;
    return {numbers && holds};
  }

  // A function's own static is the one kind of constant that host and device both can address.
  template <const auto& Table>
  SIMT_MATH_INLINE static const ByRow<Table>& stored() {
#if SIMT_MATH_CUDA && SIMT_MATH_GPU_SOURCE && !SIMT_MATH_NVCC
    // clang would put a constant in .const memory, and the CUDA backend loads from .global.
    __attribute__((device)) static ByRow<Table> table = by_row<Table>;
#else
    static constexpr ByRow<Table> table = by_row<Table>;
#endif
    return table;
  }
};

}  // namespace simt_math::lane
