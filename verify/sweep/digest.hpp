// A digest of (input, result) pairs. It is a sum, so neither order nor batching matters, and it
// changes whenever one result does. All NaN results count as the same.
#pragma once

#include "verify/sweep/batch.hpp"

namespace simt_math::verify {

/// An input's key comes from its arguments, one after another, starting from zero.
SIMT_MATH_INLINE std::uint32_t next_digest_key(std::uint32_t key, std::uint32_t argument_bits) {
  constexpr std::uint32_t golden_ratio = 0x9e3779b9U;
  key = (key + argument_bits) * golden_ratio;
  return key ^ key >> 15;
}

/// The second factor is never zero, so another result gives another term.
SIMT_MATH_INLINE std::uint64_t digest_term(std::uint32_t key, std::uint32_t result_bits) {
  return std::uint64_t{result_bits ^ key} * (key | 1);
}

/// It is quicker if it is told that no result is NaN.
std::uint64_t digest_of(const Batch& batch, int arity, bool may_hold_nan = true);

}  // namespace simt_math::verify
