// What the lanes of a warp do together, and their own addresses. These are for users' kernels, on a
// device or on the emulator; host vectors do not have them.
#pragma once

#include "derived.hpp"

namespace simt_math::lane {

namespace op {
struct lane_id {};
}  // namespace op

template <class V>
inline constexpr int warp_size_of = V::Backend::warp_size;

/// Each lane's place in its warp, from zero.
template <class V>
SIMT_MATH_INLINE IntOf<V> lane_id() {
  return lane::apply(op::lane_id{}, IntOf<V>(0));
}

/// ballot(mask): a bit for each active lane where the mask is set.
SIMT_MATH_PRIMITIVE(ballot)

/// Whether the mask is set in every active lane.
template <class B>
SIMT_MATH_INLINE bool all(const Mask<B>& mask) {
  return !any(!mask);
}

// shuffle(value, lane), shuffle_xor(value, bits), shuffle_down(value, distance) and
// shuffle_up(value, distance): another lane's float or integer. Past the ends of the warp, the last
// two give a lane its own. Domain: every lane is active, and the number is within the warp's size.
#define SIMT_MATH_SHUFFLE(name)                                               \
  namespace op {                                                              \
  struct name {};                                                             \
  }                                                                           \
  template <class B, class Which>                                             \
  SIMT_MATH_INLINE Int<B> name(const Int<B>& value, const Which& which) {     \
    return lane::apply(op::name{}, value, which);                             \
  }                                                                           \
  template <class B, class Which>                                             \
  SIMT_MATH_INLINE Float<B> name(const Float<B>& value, const Which& which) { \
    return from_bits(name(bits(value), which));                               \
  }
SIMT_MATH_SHUFFLE(shuffle)
SIMT_MATH_SHUFFLE(shuffle_xor)
SIMT_MATH_SHUFFLE(shuffle_down)
SIMT_MATH_SHUFFLE(shuffle_up)
#undef SIMT_MATH_SHUFFLE

template <class Integer>
SIMT_MATH_INLINE Integer portable(op::shuffle_xor, Integer value, Integer flipped) {
  return shuffle(value, lane_id<Integer>() ^ flipped);
}
template <class Integer>
SIMT_MATH_INLINE Integer portable(op::shuffle_down, Integer value, Integer distance) {
  const Integer own = lane_id<Integer>();
  return shuffle(value, select(own + distance < warp_size_of<Integer>, own + distance, own));
}
template <class Integer>
SIMT_MATH_INLINE Integer portable(op::shuffle_up, Integer value, Integer distance) {
  const Integer own = lane_id<Integer>();
  return shuffle(value, select(own < distance, own, own - distance));
}

// Each active lane reads or writes array[index]. The others touch no memory.
template <class B>
SIMT_MATH_INLINE Float<B> gather(const float* array, const Int<B>& index) {
  return B::gather(array, index);
}
template <class B>
SIMT_MATH_INLINE Int<B> gather(const int* array, const Int<B>& index) {
  return bits(B::gather(array, index));
}
template <class B>
SIMT_MATH_INLINE void scatter(float* array, const Int<B>& index, const Float<B>& value) {
  B::scatter(array, index, value);
}
template <class B>
SIMT_MATH_INLINE void scatter(int* array, const Int<B>& index, const Int<B>& value) {
  B::scatter(array, index, from_bits(value));
}

}  // namespace simt_math::lane
