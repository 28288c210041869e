#include "verify/sweep/properties.hpp"

namespace simt_math::verify {
namespace {

SIMT_MATH_WIDEST_VECTORS int count_outside(const float* results, int count, float low, float high) {
  int outside = 0;
  for (int i = 0; i < count; ++i) {
    outside += (results[i] < low ? 1 : 0) + (results[i] > high ? 1 : 0);
  }
  return outside;
}

SIMT_MATH_INLINE bool is_asymmetric(float result, float mirrored, std::uint32_t flip) {
  return canonical_bits(result) != canonical_bits(float_of(bits_of(mirrored) ^ flip));
}

SIMT_MATH_WIDEST_VECTORS int count_asymmetric(const float* results, const float* mirrored,
                                              int count, std::uint32_t flip) {
  // Nearly always the bits agree, which is quicker to see.
  std::uint32_t differences = 0;
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) {
    differences |= bits_of(results[i]) ^ bits_of(mirrored[i]) ^ flip;
  }
  if (differences == 0) {
    return 0;
  }
  int found = 0;
  for (int i = 0; i < count; ++i) {
    found += is_asymmetric(results[i], mirrored[i], flip) ? 1 : 0;
  }
  return found;
}

}  // namespace

void note_some(const Batch& batch, Some some, bool consecutive, Tally& tally) {
  tally.note(some.count, batch.input(some.first), batch.results[some.first]);
  if (consecutive) {
    tally.where.add({bits_of(batch.arguments[0][some.first]),
                     bits_of(batch.arguments[0][some.last]),
                     static_cast<std::uint64_t>(some.count)});
  }
}

void check_range(const Rules& rules, const Batch& batch, const Extremes& extremes, bool consecutive,
                 Findings& findings) {
  if (extremes.all_nan() ||
      (extremes.lowest >= rules.lowest && extremes.highest <= rules.highest)) {
    return;
  }
  const auto outside = [&](int i) {
    return batch.results[i] < rules.lowest || batch.results[i] > rules.highest;
  };
  Some some{count_outside(batch.results.data(), batch.count, rules.lowest, rules.highest), 0,
            batch.count - 1};
  if (some.count != 0) {
    while (!outside(some.first)) {
      ++some.first;
    }
    while (!outside(some.last)) {
      --some.last;
    }
    note_some(batch, some, consecutive, findings[Flaw::out_of_range]);
  }
}

void check_symmetry(Parity parity, const Batch& batch, const float* mirrored, Findings& findings) {
  const std::uint32_t flip = parity == Parity::odd ? sign_bit : 0;
  const int count = count_asymmetric(batch.results.data(), mirrored, batch.count, flip);
  Tally& tally = findings[Flaw::asymmetric];
  tally.count += count;
  for (int i = 0; count != 0 && !tally.first; ++i) {
    if (is_asymmetric(batch.results[i], mirrored[i], flip)) {
      tally.note(0, batch.input(i), batch.results[i], mirrored[i]);
    }
  }
}

}  // namespace simt_math::verify
