// A backend made of N registers of another. Each primitive runs on all N before the next begins,
// so independent work fills the pipeline with no change to a function.
#pragma once

#include "../primitives.hpp"

#define SIMT_MATH_EACH_PART(i) SIMT_MATH_UNROLL for (int i = 0; (i) < N; ++(i))

namespace simt_math::lane {

template <class B, int N>
struct Interleaved {
  static constexpr int lanes = B::lanes * N;
  static constexpr bool cheap_lookup = B::cheap_lookup;
  static constexpr bool special_function_unit = B::special_function_unit;
  static constexpr bool splits_subnormals = B::splits_subnormals;
  static constexpr bool has_memory_instructions = B::has_memory_instructions;

  template <class Part>
  struct Parts {
    Part part[N];
  };
  using Floats = Parts<Float<B>>;
  using Ints = Parts<Int<B>>;
  using Masks = Parts<Mask<B>>;

  template <class T>
  SIMT_MATH_INLINE static auto splat(T value) {
    Parts<typename Lifted<B, T>::Type> parts;
    SIMT_MATH_EACH_PART(i) { parts.part[i] = value; }
    return parts;
  }
  SIMT_MATH_INLINE static void load(Floats& raw, const float* source) {
    SIMT_MATH_EACH_PART(i) { raw.part[i] = Float<B>::load(source + i * long{B::lanes}); }
  }
  SIMT_MATH_INLINE static void store(const Floats& raw, float* destination) {
    SIMT_MATH_EACH_PART(i) { raw.part[i].store(destination + i * long{B::lanes}); }
  }

  SIMT_MATH_INLINE static void stream(const Floats& raw, float* aligned) {
    SIMT_MATH_EACH_PART(i) { B::stream(raw.part[i].raw, aligned + i * long{B::lanes}); }
  }
  SIMT_MATH_INLINE static void end_streaming() { B::end_streaming(); }
  SIMT_MATH_INLINE static void load_shorts(Ints& raw, const void* source) {
    SIMT_MATH_EACH_PART(i) {
      B::load_shorts(raw.part[i].raw, static_cast<const short*>(source) + i * long{B::lanes});
    }
  }
  SIMT_MATH_INLINE static void store_shorts(const Ints& raw, void* destination) {
    SIMT_MATH_EACH_PART(i) {
      B::store_shorts(raw.part[i].raw, static_cast<short*>(destination) + i * long{B::lanes});
    }
  }

  template <class Op, class... A>
  SIMT_MATH_INLINE static auto run(Op op, const A&... a) {
    decltype(widened(issue<B>(0, op, a.raw.part[0]...))) result;
    SIMT_MATH_EACH_PART(i) { result.raw.part[i] = issue<B>(0, op, a.raw.part[i]...); }
    return result;
  }

  SIMT_MATH_INLINE static LaneSet<lanes> run(op::lane_bits, const Mask<Interleaved>& mask) {
    static_assert(lanes <= 64);
    LaneSet<lanes> result = 0;
    SIMT_MATH_EACH_PART(i) {
      result |= LaneSet<lanes>{lane_bits(mask.raw.part[i])} << (i * B::lanes);
    }
    return result;
  }

  SIMT_MATH_INLINE static Long<Interleaved> run(op::to_long op, const Float<Interleaved>& x) {
    return portable(op, x);
  }

  SIMT_MATH_INLINE static bool run(op::any, const Mask<Interleaved>& mask) {
    Mask<B> either = mask.raw.part[0];
    SIMT_MATH_EACH_PART(i) { either = i == 0 ? either : either | mask.raw.part[i]; }
    return any(either);
  }

 private:
  template <template <class> class Kind>
  static Kind<Interleaved> widened(Kind<B>);
};

}  // namespace simt_math::lane

#undef SIMT_MATH_EACH_PART
