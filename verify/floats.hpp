// Floats as the verifier counts them: by their bit patterns.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <simt_math/lane/types.hpp>
#include <stdexcept>

namespace simt_math::verify {

using lane::bit_cast;

inline constexpr int max_arity = 4;

/// A function's arguments. Those beyond its arity are zero.
using Arguments = std::array<float, max_arity>;

inline constexpr std::uint32_t sign_bit = 0x80000000U;
inline constexpr std::uint32_t infinity_bits = 0x7f800000U;

SIMT_MATH_INLINE std::uint32_t bits_of(float x) { return bit_cast<std::uint32_t>(x); }
SIMT_MATH_INLINE float float_of(std::uint32_t bits) { return bit_cast<float>(bits); }

/// The bits, with one pattern for every NaN.
SIMT_MATH_INLINE std::uint32_t canonical_bits(float x) {
  return (bits_of(x) & ~sign_bit) > infinity_bits ? ~sign_bit : bits_of(x);
}

/// A subnormal as the zero of its sign; anything else unchanged.
inline float flushed(float x) {
  return float_of((bits_of(x) & infinity_bits) == 0 ? bits_of(x) & sign_bit : bits_of(x));
}

/// Rises by one from each float to the next, from −NaN to +NaN.
inline std::uint32_t rank_of(float x) {
  return (bits_of(x) & sign_bit) != 0 ? ~bits_of(x) : bits_of(x) | sign_bit;
}
inline float float_ranked(std::uint32_t rank) {
  return float_of((rank & sign_bit) != 0 ? rank & ~sign_bit : ~rank);
}

/// The order that breaks every tie between inputs: by their bits.
inline bool comes_before(const Arguments& a, const Arguments& b) {
  using Bits = std::array<std::uint32_t, max_arity>;
  return bit_cast<Bits>(a) < bit_cast<Bits>(b);
}

/// The sign and exponent fields.
inline std::uint32_t binade_of(std::uint32_t bits) { return bits >> 23; }

/// Where a function's inputs usually lie.
struct Interval {
  double low = 0;
  double high = 0;
  /// Uniform in the logarithm, and not in the value.
  bool logarithmic = false;

  /// The point at `share` of the way, from 0 to 1.
  [[nodiscard]] float at(double share) const {
    return static_cast<float>(logarithmic ? low * std::pow(high / low, share)
                                          : low + (high - low) * share);
  }
};

/// Consecutive bit patterns, all of one sign and exponent.
struct Span {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  [[nodiscard]] std::uint32_t last() const { return first + count - 1; }
};

/// A function along one of its arguments, the others held fixed.
struct Line {
  Arguments fixed = {};
  int axis = 0;

  [[nodiscard]] Arguments at(std::uint32_t bits) const {
    Arguments arguments = fixed;
    arguments[axis] = float_of(bits);
    return arguments;
  }
};

/// Well-mixed bits that depend only on the seed, so that no report depends on thread timing.
inline std::uint64_t scramble(std::uint64_t seed) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
  for (int round = 0; round < 3; ++round) {
    seed = (seed + 1) * golden_ratio;
    seed ^= seed >> 32;
  }
  return seed;
}

/// A request that cannot be carried out. The programs print it and exit with status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace simt_math::verify

/// Compiles a hot loop for each vector width; the loader picks one.
#if defined(__x86_64__) && !defined(__clang__) && __GNUC__ < 12
// g++ 11 cannot dispatch on the x86-64 levels.
#define SIMT_MATH_WIDEST_VECTORS __attribute__((target_clones("avx512f", "avx2", "default")))
#elif defined(__x86_64__)
#define SIMT_MATH_WIDEST_VECTORS \
  __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define SIMT_MATH_WIDEST_VECTORS
#endif
