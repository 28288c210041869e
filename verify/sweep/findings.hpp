// What a check found. Findings of disjoint inputs merge into those of their union, in any order,
// which is why neither threads nor shards change a report.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "histogram.hpp"
#include "judge.hpp"

namespace simt_math::verify {

/// A case that competes for a place in the report. It is ranked by an estimate of its error, and
/// only the winners go to MPFR.
struct Ranked : Case {
  double rank = -1;

  [[nodiscard]] bool beats(const Ranked& other) const {
    return rank > other.rank || (rank == other.rank && comes_before(arguments, other.arguments));
  }
};

/// Inputs between two bit patterns, of which `count` have something in common.
struct Stretch {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  std::uint64_t count = 0;
};

/// Where something holds: at most one stretch a binade, so that it stays small.
class Stretches {
 public:
  /// It must lie in one binade.
  void add(const Stretch& stretch);
  void merge(const Stretches& other);

  [[nodiscard]] const std::map<std::uint32_t, Stretch>& by_binade() const { return by_binade_; }
  /// With those of neighbouring binades joined, NaNs apart, from the lowest value up.
  [[nodiscard]] std::vector<Stretch> joined() const;

 private:
  std::map<std::uint32_t, Stretch> by_binade_;
};

/// A result, and the one that it should have agreed with, if the flaw is of that kind.
struct Example : Case {
  float other_result = 0;
  /// For a flaw of an array subject: the element, the length and the alignments.
  std::string call = {};
};

/// The results that have one flaw.
struct Tally {
  std::uint64_t count = 0;
  std::optional<Example> first;
  /// For a sweep of one argument, and only for wrong special values and the range.
  Stretches where;

  void note(std::uint64_t more, const Arguments& arguments, float result, float other_result = 0);
  void record(std::uint64_t more, const Example& example);
  void merge(const Tally& other);
};

/// How much a check keeps.
struct Detail {
  std::size_t worst = 10;
  /// The profile has a point for each 2^cell_bits floats.
  int cell_bits = 20;
};

struct Findings {
  explicit Findings(Detail kept = {}) : detail(kept) {}

  Detail detail;
  std::uint64_t inputs = 0;
  std::uint64_t correctly_rounded = 0;
  std::uint64_t digest = 0;
  std::uint64_t neighbour_checks = 0;
  /// Results too near the bound for an estimate to call, and too many to give to MPFR.
  std::uint64_t undecided = 0;
  /// What the subject threw, if it did.
  std::string exception;

  // These leave out the results whose error is `wrong_special`.
  Histogram histogram = {};
  /// The largest errors in ULP, by rank.
  std::vector<Ranked> leaders;
  /// The largest for each sign and exponent of the first argument.
  std::map<std::uint32_t, Ranked> binades;
  std::optional<Ranked> absolute;
  std::optional<Ranked> relative;
  /// Estimates of the largest error from each bit pattern of the first argument on, for a picture.
  std::map<std::uint32_t, float> profile;

  std::array<Tally, flaw_count> flaws;

  Tally& operator[](Flaw flaw) { return flaws[static_cast<int>(flaw)]; }
  const Tally& operator[](Flaw flaw) const { return flaws[static_cast<int>(flaw)]; }

  /// The leaders, by the errors that MPFR found.
  [[nodiscard]] std::vector<Ranked> worst_cases() const;
  [[nodiscard]] std::optional<Case> worst() const;
  [[nodiscard]] std::uint64_t wrong_specials() const;

  /// An error must be above this to join the leaders.
  [[nodiscard]] double least_leading() const {
    return leaders.size() < detail.worst ? -1 : leaders.back().rank;
  }
  /// Lets an error in ULP compete for the leaders and for its binade. Counts nothing.
  void enter(const Ranked& candidate);
  void draw(float first_argument, double error);
  /// Counts and enters one input that MPFR has judged.
  void add(const Case& judged);
  void merge(const Findings& other);

  /// Every case that a report may show.
  std::vector<Case*> cases();
};

void keep_better(std::optional<Ranked>& best, const std::optional<Ranked>& candidate);

enum class Verdict : std::uint8_t {
  pass,
  fail,
  undecided,
  unjudged,  ///< no reference was asked, and nothing else is wrong
};

/// Whether one result with this flaw fails a check. An early overflow or underflow does so through
/// its error.
bool is_fatal(Flaw flaw, const Rules& rules);

Verdict verdict_of(const Findings& findings, const Rules& rules);

}  // namespace simt_math::verify
