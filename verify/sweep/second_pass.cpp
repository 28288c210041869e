#include "verify/sweep/second_pass.hpp"

#include <queue>

#include "verify/sweep/digest.hpp"

namespace simt_math::verify {
namespace {

/// A subject can sit on the bound for a billion inputs. Past this many in a span, they are
/// counted as undecided.
constexpr int confirmations_a_span = 512;

/// Yields the largest value first, and among equals the lowest index.
using Queue = std::priority_queue<std::pair<double, int>>;
Queue::value_type queued(double value, std::size_t index) {
  return {value, -static_cast<int>(index)};
}

/// A fit saturates exact values of smaller magnitude to this.
constexpr double smallest_fitted_value = 0x1p-180;

/// Not below any exact value's magnitude. A fit's tolerance is relative to the value, so far down
/// among the subnormals it is much less than a normal float's in ULP.
double get_fitted_magnitude(const Tile& tile) {
  if (!tile.piece.is_fitted() || !(std::abs(tile.exact[0]) < std::numeric_limits<float>::min())) {
    return HUGE_VAL;
  }
  return std::abs(*std::max_element(tile.exact, tile.exact + tile.count,
                                    [](double a, double b) { return std::abs(a) < std::abs(b); }));
}

class SecondPass {
 public:
  SecondPass(const Subject& subject, const Batch& batch,
             const std::function<Tile(const Visit&)>& reload, Findings& findings)
      : subject_(subject), batch_(batch), reload_(reload), findings_(findings) {}

  void run(const std::vector<Visit>& visits) {
    for (const Measure measure : all_measures) {
      std::vector<Queue::value_type> tiles;
      for (std::size_t i = 0; i < visits.size(); ++i) {
        if (matters(measure, visits[i])) {
          tiles.push_back(queued(visits[i].largest[measure], i));
        }
      }
      for (Queue queue({}, std::move(tiles)); !queue.empty(); queue.pop()) {
        const Visit& visit = visits[-queue.top().second];
        if (!matters(measure, visit)) {
          break;
        }
        revisit(measure, visit);
      }
    }
  }

 private:
  void revisit(Measure measure, const Visit& visit) {
    const Tile tile = reload_(visit);
    if (digest_of(batch_, subject_.arity) != visit.digest) {
      findings_[Flaw::unrepeatable].note(1, batch_.input(0), batch_.results[0]);
    }
    Doubles errors;
    errors_of(tile, measure, errors.data());
    const auto candidate = [&](int i, double rank) {
      return Ranked{{batch_.input(visit.offset() + i), tile.results[i]}, rank};
    };
    int i = first_largest(errors.data(), tile.count);
    if (measure != in_ulp) {
      keep_better(best_by(measure), candidate(i, errors[i]));
      return;
    }
    const double magnitude = get_fitted_magnitude(tile);
    const auto could_fail = [&](double error) { return this->could_fail(error, magnitude); };
    const auto count_doubtful = [&] {
      return std::count_if(errors.begin(), errors.begin() + tile.count,
                           [&](double error) { return could_fail(error); });
    };
    std::uint64_t unconfirmed = 0;
    for (; could_lead(errors[i]) || (could_fail(errors[i]) && confirmations_ > 0);
         errors[i] = -1, i = first_largest(errors.data(), tile.count)) {
      // Without the estimate's noise, equal errors tie, and the lowest input of them is shown.
      // One that is within the bound must not be rounded onto it, where it could displace a failure.
      const double rounded = std::rint(errors[i] * 0x1p20) * 0x1p-20;
      const bool crosses_bound =
          subject_.rules.allows(errors[i]) && !subject_.rules.allows(rounded);
      Ranked ranked = candidate(i, crosses_bound ? errors[i] : rounded);
      const bool unsure_gap = tile.piece.is_estimate() &&
                              tile.ruler.gap(tile.exact[i]) !=
                                  tile.ruler.gap(tile.exact[i] * (1 + 2 * estimate_tolerance));
      if ((unsure_gap || could_fail(errors[i])) && confirmations_ > 0) {
        confirm(ranked);
      } else {
        unconfirmed += could_fail(errors[i]) ? 1 : 0;
        ranked.rank /= unsure_gap ? 2 : 1;
      }
      findings_.enter(ranked);
      if (ranked.rank < findings_.least_leading() && confirmations_ == 0) {
        errors[i] = -1;
        break;
      }
    }
    findings_.undecided += unconfirmed + (confirmations_ == 0 ? count_doubtful() : 0);
  }

  /// Ranks by MPFR's error. One beyond the bound then outranks every estimate that is within it.
  void confirm(Ranked& ranked) {
    --confirmations_;
    ranked.rank = subject_.judge(ranked.arguments, ranked.result, ErrorPrecision::verdict).error;
    if (!subject_.rules.allows(ranked.rank)) {
      failed_ = true;
      const double bound = subject_.rules.bound;
      ranked.rank = std::clamp(ranked.rank, bound + 2 * uncertainty(bound), largest_exact);
    }
  }

  std::optional<Ranked>& best_by(Measure measure) {
    return measure == absolute ? findings_.absolute : findings_.relative;
  }

  /// How far an estimated error can be from the true one. Exact operations have no estimates.
  [[nodiscard]] double uncertainty(double error) const {
    return subject_.reference.is_exact() ? 0 : get_error_uncertainty(error);
  }

  /// Not below the true error, if the exact value is at most `magnitude`.
  [[nodiscard]] double get_upper_bound(double error, double magnitude) const {
    const double magnitude_in_ulp = magnitude / std::numeric_limits<float>::denorm_min();
    // A saturated exact value lies anywhere between the estimate and zero, but is not zero.
    const double saturated_bound = std::nextafter(error + magnitude_in_ulp, 0.0);
    if (magnitude <= smallest_fitted_value && saturated_bound > error) {
      return saturated_bound;
    }
    return error + std::min(uncertainty(error), get_error_uncertainty(error, magnitude_in_ulp));
  }

  /// Whether an input with this estimated error could turn a pass into a failure.
  [[nodiscard]] bool could_fail(double error, double magnitude = HUGE_VAL) const {
    return !failed_ && error >= 0 && !subject_.rules.allows(get_upper_bound(error, magnitude));
  }

  [[nodiscard]] bool could_lead(double error) const {
    return error >= 0 && error - uncertainty(error) > findings_.least_leading();
  }

  bool matters(Measure measure, const Visit& visit) {
    const double error = visit.largest[in_ulp];
    if (measure == in_ulp || error < 0) {
      return could_lead(error) || could_fail(error);
    }
    // No error that is within the estimate's own can be told from the best so far. A gross one is often the same in every tile, and three digits of it are enough.
    const double margin = error > 0x1p10 ? error * 0x1p-11 : uncertainty(error);
    const double sure = error == 0 ? 0 : std::max(0.0, 1 - margin / error);
    const std::optional<Ranked>& best = best_by(measure);
    return !best || visit.largest[measure] * sure > best->rank;
  }

  const Subject& subject_;
  const Batch& batch_;
  const std::function<Tile(const Visit&)>& reload_;
  Findings& findings_;
  int confirmations_ = confirmations_a_span;
  bool failed_ = false;
};

}  // namespace

void second_pass(const Subject& subject, const std::vector<Visit>& visits, const Batch& batch,
                 const std::function<Tile(const Visit&)>& reload, Findings& findings) {
  SecondPass(subject, batch, reload, findings).run(visits);
}

}  // namespace simt_math::verify
