#include "verify/sweep/digest.hpp"

namespace simt_math::verify {
namespace {

template <int Arity, bool MayHoldNan = true>
SIMT_MATH_INLINE std::uint64_t sum_terms(const Batch& batch) {
  std::uint64_t sum = 0;
#pragma GCC unroll 2
  for (int i = 0; i < batch.count; ++i) {
    std::uint32_t key = 0;
    for (int argument = 0; argument < Arity; ++argument) {
      key = next_digest_key(key, bits_of(batch.arguments[argument][i]));
    }
    sum +=
        digest_term(key, MayHoldNan ? canonical_bits(batch.results[i]) : bits_of(batch.results[i]));
  }
  return sum;
}

SIMT_MATH_WIDEST_VECTORS std::uint64_t sum_batch(const Batch& batch, int arity, bool may_hold_nan) {
  switch (arity) {
    case 1:
      return may_hold_nan ? sum_terms<1>(batch) : sum_terms<1, false>(batch);
    case 2:
      return sum_terms<2>(batch);
    default:
      return sum_terms<max_arity>(batch);
  }
}

}  // namespace

std::uint64_t digest_of(const Batch& batch, int arity, bool may_hold_nan) {
  return sum_batch(batch, arity, may_hold_nan);
}

}  // namespace simt_math::verify
