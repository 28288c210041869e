// Three kernels for one warp. Each is a template over its lanes, so it runs on the emulator, with 32 or
// 64 of them, and in CUDA or HIP device code.
#pragma once

#include <simt_math/lane/control.hpp>
#include <simt_math/simt_math.hpp>

namespace warp_kernels {

using namespace simt_math::lane;

/// Combines all lanes' values, and gives every lane the result.
template <class V, class Combine>
SIMT_MATH_INLINE V reduce(V x, Combine combine) {
  for (int distance = warp_size_of<V> / 2; distance > 0; distance /= 2) {
    x = combine(x, shuffle_xor(x, distance));
  }
  return x;
}

/// Calls `body(index)` for each index below `count`, a warp's worth at a time.
template <class V, class Body>
SIMT_MATH_INLINE void for_each_index(int count, Body body) {
  loop(
      lane_id<V>(), [&](auto index) { return index < count; },
      [&](auto index) {
        body(index);
        return index + warp_size_of<V>;
      });
}

/// Each lane folds its share of the array into `start`, and then the lanes combine theirs.
template <class V, class Map, class Combine>
SIMT_MATH_INLINE V fold(const float* values, int count, V start, Map map, Combine combine) {
  IntOf<V> index = lane_id<V>();
  for (Loop<V> each; each.continues(index < count); index += warp_size_of<V>) {
    each.assign(start, combine(start, map(gather(values, index))));
  }
  return reduce(start, combine);
}

template <class V>
SIMT_MATH_INLINE V sum(const float* values, int count) {
  return fold(values, count, V(0), [](V x) { return x; }, [](V a, V b) { return a + b; });
}

template <class V>
SIMT_MATH_INLINE void softmax(const float* scores, float* shares, int count) {
  const V largest = fold(
      scores, count, -plus_infinity<V>(), [](V x) { return x; },
      [](V a, V b) { return simt_math::fmaxf(a, b); });
  const auto weight = [&](V score) { return simt_math::expf(score - largest); };
  const V total = fold(scores, count, V(0), weight, [](V a, V b) { return a + b; });
  for_each_index<V>(
      count, [&](auto index) { scatter(shares, index, weight(gather(scores, index)) / total); });
}

/// A key and its value.
template <class V>
using Entry = Pair<V, IntOf<V>>;

/// The larger key comes first, and among equal keys the lower value. No key may be NaN.
template <class V>
SIMT_MATH_INLINE MaskOf<V> precedes(const Entry<V>& a, const Entry<V>& b) {
  return (a.first > b.first) | ((a.first == b.first) & (a.second < b.second));
}

/// A bitonic sort of one entry a lane.
template <class V>
SIMT_MATH_INLINE Entry<V> sort(Entry<V> own) {
  const IntOf<V> lane = lane_id<V>();
  for (int run = 2; run <= warp_size_of<V>; run *= 2) {
    for (int distance = run / 2; distance > 0; distance /= 2) {
      const Entry<V> other{shuffle_xor(own.first, distance), shuffle_xor(own.second, distance)};
      const MaskOf<V> takes_the_later = ((lane & distance) != 0) ^ ((lane & run) != 0);
      own = blend(precedes(own, other) ^ takes_the_later, own, other);
    }
  }
  return own;
}

/// The k largest keys in order, with their indices. k is at most the warp's size, and at most `count`.
template <class V>
SIMT_MATH_INLINE void top_k(const float* keys, int count, int k, float* top_keys,
                            int* top_indices) {
  constexpr int size = warp_size_of<V>;
  const IntOf<V> lane = lane_id<V>();
  const auto sorted_block = [&](int first) {
    const IntOf<V> index = lane + first;
    const V key = branch(
        index < count, [&] { return gather(keys, index); }, [] { return -plus_infinity<V>(); });
    return sort<V>({key, index});
  };
  Entry<V> best = sorted_block(0);
  for (int first = size; first < count; first += size) {
    // Set against the other in reverse, each of the best entries of both wins its pair.
    const Entry<V> block = sorted_block(first);
    const Entry<V> reversed{shuffle_xor(block.first, size - 1),
                            shuffle_xor(block.second, size - 1)};
    best = sort(blend(precedes(best, reversed), best, reversed));
  }
  when(lane < k, [&] {
    scatter(top_keys, lane, best.first);
    scatter(top_indices, lane, best.second);
  });
}

}  // namespace warp_kernels
