#include "verify/sweep/neighbours.hpp"

#include <algorithm>

#include "verify/sweep/array_checks.hpp"

namespace simt_math::verify {
namespace {

constexpr int window = 64;
constexpr int pool_size = 4096;

/// Runs of one special value, which a vote over all lanes would see, then a mixture.
std::vector<float> make_hostile_pool() {
  const auto& specials = special_values();
  std::vector<float> pool;
  for (const float special : specials) {
    pool.insert(pool.end(), window, special);
  }
  while (pool.size() < pool_size + window) {
    const std::uint64_t random = scramble(pool.size());
    pool.push_back(random % 4 == 0 ? specials[(random >> 8) % specials.size()]
                                   : float_of(static_cast<std::uint32_t>(random >> 32)));
  }
  return pool;
}

SIMT_MATH_WIDEST_VECTORS void blend(std::uint64_t kept, const float* own, const float* hostile,
                                    int count, float* __restrict mixed) {
  for (std::int64_t i = 0; i < count; ++i) {
    const float first = own[i];
    const float second = hostile[i];
    mixed[i] = (kept >> i & 1) != 0 ? first : second;
  }
}

SIMT_MATH_WIDEST_VECTORS std::uint64_t differing_lanes(const float* a, const float* b, int count) {
  std::uint64_t lanes = 0;
  for (std::int64_t i = 0; i < count; ++i) {
    lanes |= std::uint64_t{canonical_bits(a[i]) != canonical_bits(b[i])} << i;
  }
  return lanes;
}

}  // namespace

const std::vector<float>& special_values() {
  static const std::vector<float> values = [] {
    std::vector<float> both_signs;
    for (const std::uint32_t bits :
         {0U, 1U, bits_of(0x1p-126f) - 1, bits_of(0x1p-126f), bits_of(0x1p-70f), bits_of(1) - 1,
          bits_of(1), bits_of(1) + 1, bits_of(1e8f), bits_of(0x1p70f), infinity_bits - 1,
          infinity_bits, infinity_bits + 1, ~sign_bit}) {
      both_signs.insert(both_signs.end(), {float_of(bits), float_of(bits | sign_bit)});
    }
    return both_signs;
  }();
  return values;
}

std::vector<Changed> check_neighbours(const Subject& subject, const Batch& batch,
                                      Findings& findings) {
  static const std::vector<float> pool = make_hostile_pool();
  const std::uint64_t seed = batch.get_seed();

  Batch mixed;
  mixed.count = std::min(window, batch.count);
  const auto start = static_cast<int>(seed % static_cast<unsigned>(batch.count - mixed.count + 1));
  // One time in four, an input is all but alone among the hostile ones.
  std::uint64_t kept = scramble(seed);
  if (seed >> 62 == 0) {
    kept &= scramble(kept) & scramble(kept + 1) & scramble(kept + 2);
  }
  kept &= ~std::uint64_t{0} >> (window - mixed.count);

  for (int i = 0; i < subject.arity; ++i) {
    blend(kept, &batch.arguments[i][start], &pool[(seed >> (12 + 12 * i)) % pool_size], mixed.count,
          mixed.arguments[i].data());
  }
  mixed.run(subject);

  findings.neighbour_checks += __builtin_popcountll(kept);
  std::vector<Changed> changed;
  for (std::uint64_t lanes =
           kept & differing_lanes(&batch.results[start], mixed.results.data(), mixed.count);
       lanes != 0; lanes &= lanes - 1) {
    const int lane = __builtin_ctzll(lanes);
    const int index = start + lane;
    changed.push_back({index, mixed.results[lane]});
    findings[Flaw::changed_by_neighbours].note(1, batch.input(index), batch.results[index],
                                               mixed.results[lane]);
  }
  if (subject.is_array) {
    check_array_batch(subject, batch, findings, changed);
  }
  return changed;
}

void Changed::record_as_wrong(const Batch& batch, int arity, Findings& findings) const {
  findings[get_flaw()].record(1, {{batch.input(index), result},
                                  batch.results[index],
                                  call ? call->describe_result(arity, index_in_call) : ""});
}

}  // namespace simt_math::verify
