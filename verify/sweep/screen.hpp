// A first pass on a device. It reduces each batch of a span to a summary there, and the host takes
// back only the batches in which something is out of the ordinary.
#pragma once

#include <memory>
#include <vector>

#include "verify/sweep/digest.hpp"
#include "verify/sweep/tile.hpp"

namespace simt_math::verify {

/// What a device finds in a batch, or in part of one. The sum of two is that of their union.
struct Screened {
  std::uint64_t digest = 0;
  /// Equal for two batches of opposite sign, if their results have the function's symmetry.
  std::uint64_t mirror_digest = 0;
  double largest[all_measures.size()] = {};
  /// The bins' counts, 16 bits each.
  std::uint64_t histogram[std::tuple_size_v<Histogram> / 4] = {};
  int correctly_rounded = 0;
  int monotonicity_breaks = 0;
  /// Wrong special values, results out of range, and steps whose right direction is not known.
  int unusual = 0;
  /// The bits of the first and the last result.
  std::uint32_t first = 0;
  std::uint32_t last = 0;

  SIMT_MATH_INLINE friend Screened operator+(Screened a, const Screened& b) {
    a.digest += b.digest;
    a.mirror_digest += b.mirror_digest;
    for (std::size_t i = 0; i < sizeof a.largest / sizeof(double); ++i) {
      a.largest[i] = a.largest[i] > b.largest[i] ? a.largest[i] : b.largest[i];
    }
    for (std::size_t i = 0; i < sizeof a.histogram / sizeof(std::uint64_t); ++i) {
      a.histogram[i] += b.histogram[i];
    }
    a.correctly_rounded += b.correctly_rounded;
    a.monotonicity_breaks += b.monotonicity_breaks;
    a.unusual += b.unusual;
    a.first |= b.first;
    a.last |= b.last;
    return a;
  }

  [[nodiscard]] TileSummary summary() const {
    TileSummary made{{largest[in_ulp], largest[absolute], largest[relative]}};
    for (std::size_t bin = 0; bin < made.histogram.size(); ++bin) {
      made.histogram[bin] = static_cast<std::uint16_t>(histogram[bin / 4] >> (16 * (bin % 4)));
    }
    made.correctly_rounded = correctly_rounded;
    return made;
  }
};

/// One batch.
struct ScreenJob {
  Span inputs;
  Ruler ruler;
  /// The polynomial or constant that holds all the inputs. Any other kind is not judged.
  Piece piece;
};

/// What all the jobs of a span share.
struct ScreenRules {
  Line line;
  int arity;
  Rules rules;
  std::uint32_t first_input;
  decltype(histogram_edges) edges = histogram_edges;

  /// One result's share. `results` are the whole span's.
  SIMT_MATH_INLINE Screened screen(const ScreenJob& job, const float* results,
                                   std::uint32_t i) const {
    const std::uint32_t input = job.inputs.first + i;
    const float* const place = results + (input - first_input);
    const float result = *place;
    const std::uint32_t flip = rules.parity == Parity::odd ? input & sign_bit : 0;

    Screened found;
    std::uint32_t key = 0;
    for (int axis = 0; axis < (arity <= 2 ? arity : max_arity); ++axis) {
      key = next_digest_key(key, axis == line.axis ? input : bits_of(line.fixed[axis]));
    }
    found.digest = digest_term(key, canonical_bits(result));
    found.mirror_digest = digest_term(next_digest_key(0, input & ~sign_bit),
                                      canonical_bits(float_of(bits_of(result) ^ flip)));
    found.first = i == 0 ? bits_of(result) : 0;
    found.last = i + 1 == job.inputs.count ? bits_of(result) : 0;
    found.unusual = result < rules.lowest || result > rules.highest ? 1 : 0;
    if (!job.piece.is_fitted()) {
      return found;
    }

    const double exact = job.piece.at(input);
    const double error = job.ruler.error(result, exact);
    found.unusual += job.ruler.flaw(error, result, exact) != static_cast<int>(Flaw::none) ? 1 : 0;
    found.correctly_rounded = job.ruler.strict_error(result, exact) <= 0.5 ? 1 : 0;
    found.largest[in_ulp] = error;
    found.largest[absolute] = job.ruler.absolute(error, exact);
    found.largest[relative] = Ruler::relative(found.largest[absolute], exact);
    std::size_t bin = 0;
    for (const double edge : edges) {
      bin += error > edge ? 1 : 0;
    }
    for (std::size_t word = 0; word < sizeof found.histogram / sizeof(std::uint64_t); ++word) {
      found.histogram[word] = word == bin / 4 ? std::uint64_t{1} << (16 * (bin % 4)) : 0;
    }
    if (i != 0 && arity == 1) {
      const int step = (result > place[-1] ? 1 : 0) - (result < place[-1] ? 1 : 0);
      found.unusual += step != 0 && job.piece.slope == 0 ? 1 : 0;
      found.monotonicity_breaks = step * job.piece.slope < 0 ? 1 : 0;
    }
    return found;
  }
};

/// A span's results, in a device's memory.
class Screening {
 public:
  virtual ~Screening() = default;
  virtual std::vector<Screened> reduce(const ScreenRules& rules,
                                       const std::vector<ScreenJob>& jobs) = 0;
  /// Copies the results of some of its inputs to the host.
  virtual void fetch(Span inputs, float* results) = 0;
};

}  // namespace simt_math::verify
