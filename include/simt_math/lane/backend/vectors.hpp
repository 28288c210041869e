// What every backend on the compiler's vector types shares.
#pragma once

#include "../primitives.hpp"

namespace simt_math::lane {

template <class B, int Width>
struct Vectors : BackendDefaults {
  static constexpr int lanes = Width;
  using Floats = typename Vector<float, Width>::Type;
  using Ints = typename Vector<unsigned, Width>::Type;
  using SignedInts = typename Vector<int, Width>::Type;
  using Shorts = typename Vector<unsigned short, Width>::Type;
  using F32 = Float<B>;
  using I32 = Int<B>;
  using M = Mask<B>;

  SIMT_MATH_INLINE static Ints splat(unsigned value) { return Ints{} + value; }
  SIMT_MATH_INLINE static Floats splat(float value) {
    return bit_cast<Floats>(splat(bit_cast<unsigned>(value)));
  }
  SIMT_MATH_INLINE static void load(Floats& raw, const void* source) {
    __builtin_memcpy(&raw, source, sizeof raw);
  }
  SIMT_MATH_INLINE static void store(const Floats& raw, float* destination) {
    __builtin_memcpy(destination, &raw, sizeof raw);
  }

  SIMT_MATH_INLINE static Ints widened(Shorts shorts) {
    return __builtin_convertvector(shorts, Ints);
  }
  SIMT_MATH_INLINE static Shorts narrowed(Ints ints) {
    return __builtin_convertvector(ints, Shorts);
  }
  SIMT_MATH_INLINE static void load_shorts(Ints& raw, const void* source) {
    Shorts shorts;
    __builtin_memcpy(&shorts, source, sizeof shorts);
    raw = B::widened(shorts);
  }
  SIMT_MATH_INLINE static void store_shorts(const Ints& raw, void* destination) {
    const Shorts shorts = B::narrowed(raw);
    __builtin_memcpy(destination, &shorts, sizeof shorts);
  }

  SIMT_MATH_INLINE static F32 run(op::to_float, I32 i) {
    return wrap<F32>(__builtin_convertvector(bit_cast<SignedInts>(i.raw), Floats));
  }

  /// A lookup for four lanes, with a load for each.
  template <const auto& Table, int Column>
  SIMT_MATH_INLINE static F32 pick(I32 index) {
    const auto& column = by_column<Table>.at[Column];
    const Ints row = index.raw % unsigned{ShapeOf<Table>::rows};
    return wrap<F32>(Floats{bit_cast<float>(column[row[0]]), bit_cast<float>(column[row[1]]),
                            bit_cast<float>(column[row[2]]), bit_cast<float>(column[row[3]])});
  }
};

}  // namespace simt_math::lane
