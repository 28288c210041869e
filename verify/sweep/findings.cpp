#include "verify/sweep/findings.hpp"

#include <limits>
#include <tuple>

namespace simt_math::verify {

void Stretches::add(const Stretch& stretch) {
  const auto [place, is_new] = by_binade_.try_emplace(binade_of(stretch.first), stretch);
  if (Stretch& known = place->second; !is_new) {
    known = {std::min(known.first, stretch.first), std::max(known.last, stretch.last),
             known.count + stretch.count};
  }
}

void Stretches::merge(const Stretches& other) {
  for (const auto& [binade, stretch] : other.by_binade_) {
    add(stretch);
  }
}

std::vector<Stretch> Stretches::joined() const {
  std::vector<Stretch> all;
  for (const auto& [binade, stretch] : by_binade_) {
    const bool goes_on = !all.empty() && binade_of(all.back().last) + 1 == binade &&
                         binade != binade_of(sign_bit) && !std::isnan(float_of(stretch.first));
    if (goes_on) {
      all.back() = {all.back().first, stretch.last, all.back().count + stretch.count};
    } else {
      all.push_back(stretch);
    }
  }
  std::sort(all.begin(), all.end(), [](const Stretch& a, const Stretch& b) {
    return rank_of(float_of(a.first)) < rank_of(float_of(b.first));
  });
  return all;
}

void Tally::note(std::uint64_t more, const Arguments& arguments, float result, float other_result) {
  count += more;
  if (!first || comes_before(arguments, first->arguments)) {
    first = Example{{arguments, result}, other_result};
  }
}

void Tally::record(std::uint64_t more, const Example& example) {
  count += more;
  // One input can be checked twice in a search, among other neighbours, and in other calls.
  const auto get_order = [](const Example& each) {
    return std::tuple(bit_cast<std::array<std::uint32_t, max_arity>>(each.arguments),
                      canonical_bits(each.other_result), each.call.size(),
                      std::string_view(each.call));
  };
  if (!first || get_order(example) < get_order(*first)) {
    first = example;
  }
}

void Tally::merge(const Tally& other) {
  count += other.count;
  if (other.first) {
    record(0, *other.first);
  }
  where.merge(other.where);
}

void keep_better(std::optional<Ranked>& best, const std::optional<Ranked>& candidate) {
  if (candidate && (!best || candidate->beats(*best))) {
    best = candidate;
  }
}

std::vector<Ranked> Findings::worst_cases() const {
  std::vector<Ranked> sorted = leaders;
  std::sort(sorted.begin(), sorted.end(),
            [](const Case& a, const Case& b) { return Ranked{a, a.error}.beats({b, b.error}); });
  return sorted;
}

std::optional<Case> Findings::worst() const {
  return leaders.empty() ? std::nullopt : std::optional<Case>(worst_cases().front());
}

std::uint64_t Findings::wrong_specials() const {
  std::uint64_t count = 0;
  for (int flaw = 0; flaw < special_flaw_count; ++flaw) {
    count += flaws[flaw].count;
  }
  return count;
}

void Findings::enter(const Ranked& candidate) {
  Ranked& in_binade = binades[binade_of(bits_of(candidate.arguments[0]))];
  if (candidate.beats(in_binade)) {
    in_binade = candidate;
  }
  if (candidate.rank < least_leading()) {
    return;
  }
  // A search may meet one input twice.
  const auto same = std::find_if(leaders.begin(), leaders.end(), [&](const Ranked& leader) {
    return !comes_before(leader.arguments, candidate.arguments) &&
           !comes_before(candidate.arguments, leader.arguments);
  });
  if (same != leaders.end()) {
    if (!candidate.beats(*same)) {
      return;
    }
    leaders.erase(same);
  }
  leaders.insert(std::upper_bound(leaders.begin(), leaders.end(), candidate,
                                  [](const Ranked& a, const Ranked& b) { return a.beats(b); }),
                 candidate);
  leaders.resize(std::min(leaders.size(), detail.worst));
}

void Findings::draw(float first_argument, double error) {
  constexpr double too_small_to_see = 0x1p-10;
  if (error >= too_small_to_see) {
    float& cell = profile[bits_of(first_argument) >> detail.cell_bits << detail.cell_bits];
    cell = std::max(cell, static_cast<float>(std::min(error, 0x1p127)));
  }
}

void Findings::add(const Case& judged) {
  ++inputs;
  correctly_rounded += judged.correctly_rounded ? 1 : 0;
  if (judged.flaw != Flaw::none) {
    (*this)[judged.flaw].note(1, judged.arguments, judged.result);
  }
  if (judged.error != wrong_special) {
    ++histogram[bin_of(judged.error)];
    enter({judged, judged.error});
    keep_better(absolute, Ranked{judged, judged.absolute});
    keep_better(relative, Ranked{judged, judged.relative});
    draw(judged.arguments[0], judged.error);
  }
}

void Findings::merge(const Findings& other) {
  inputs += other.inputs;
  correctly_rounded += other.correctly_rounded;
  digest += other.digest;
  neighbour_checks += other.neighbour_checks;
  undecided += other.undecided;
  exception = std::max(exception, other.exception);
  for (std::size_t bin = 0; bin < histogram.size(); ++bin) {
    histogram[bin] += other.histogram[bin];
  }
  for (const Ranked& leader : other.leaders) {
    enter(leader);
  }
  for (const auto& [binade, best] : other.binades) {
    enter(best);
  }
  keep_better(absolute, other.absolute);
  keep_better(relative, other.relative);
  for (const auto& [cell, error] : other.profile) {
    profile[cell] = std::max(profile[cell], error);
  }
  for (int flaw = 0; flaw < flaw_count; ++flaw) {
    flaws[flaw].merge(other.flaws[flaw]);
  }
}

std::vector<Case*> Findings::cases() {
  std::vector<Case*> all;
  const auto add_if_any = [&all](auto& optional) {
    if (optional) {
      all.push_back(&*optional);
    }
  };
  add_if_any(absolute);
  add_if_any(relative);
  for (Tally& tally : flaws) {
    add_if_any(tally.first);
  }
  for (Ranked& leader : leaders) {
    all.push_back(&leader);
  }
  for (auto& [binade, best] : binades) {
    all.push_back(&best);
  }
  return all;
}

bool is_fatal(Flaw flaw, const Rules& rules) {
  switch (flaw) {
    case Flaw::early_overflow:
    case Flaw::early_underflow:
    case Flaw::not_monotonic:
      return false;
    case Flaw::out_of_range:
    case Flaw::asymmetric:
    case Flaw::changed_by_neighbours:
      return rules.strict;
    default:
      return true;
  }
}

Verdict verdict_of(const Findings& findings, const Rules& rules) {
  const std::optional<Case> worst = findings.worst();
  bool failed = (worst && !rules.allows(worst->error)) || !findings.exception.empty();
  for (int flaw = 0; flaw < flaw_count; ++flaw) {
    failed = failed || (findings.flaws[flaw].count != 0 && is_fatal(Flaw(flaw), rules));
  }
  if (failed) {
    return Verdict::fail;
  }
  return findings.undecided == 0 ? Verdict::pass : Verdict::undecided;
}

}  // namespace simt_math::verify
