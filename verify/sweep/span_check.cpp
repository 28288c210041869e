// The first pass judges every result against an estimate, counts, and remembers each tile's largest
// errors for the second (second_pass.hpp). On a device, most of it is done there (screen.hpp).
#include "verify/sweep/span_check.hpp"

#include <algorithm>
#include <cmath>

#include "verify/sweep/digest.hpp"
#include "verify/sweep/monotonicity.hpp"
#include "verify/sweep/neighbours.hpp"
#include "verify/sweep/properties.hpp"
#include "verify/sweep/screen.hpp"
#include "verify/sweep/second_pass.hpp"

namespace simt_math::verify {
namespace {

/// One batch in so many of a device's goes through the host whatever it holds. That checks the
/// device's sums, and is the sample for the check of neighbours.
constexpr std::size_t batches_a_host_check = 512;

/// The two sides of a mirrored span take turns in this, to stay in the first-level cache.
struct Room {
  Batch batch;
  Doubles exact;
};

class SpanCheck {
 public:
  SpanCheck(const Subject& subject, const Options& options, const Line& line, Span span,
            Detail detail, Room& room)
      : batch_(room.batch),
        subject_(subject),
        line_(line),
        span_(span),
        curve_(subject.reference, line),
        method_(options.method),
        pieces_(method_ == Method::fit ? curve_.fit(span) : std::vector{Piece{span}}),
        exact_(room.exact),
        findings_(detail) {
    if (subject.rules.may_flush && (span.first & infinity_bits) == 0) {
      exact_if_flushed_ = subject.reference.exact(line.at(span.first & sign_bit));
    }
    // The step into the span belongs to it.
    const Arguments before = line.at(span.first - 1);
    if (sweeps() && method_ != Method::none && (span.first & ~sign_bit) != 0 &&
        (!options.range || options.range->contains(before[0]))) {
      monotonicity_.add(span.first - 1, subject(before), subject.reference.exact(before));
    }
    if (subject.screen) {
      screen();
    }
  }

  /// What a device found in the batch, if nothing in it needs the host.
  [[nodiscard]] const Screened* cleared(Span inputs) const {
    const std::size_t index = batch_index(inputs);
    if (!screening_ || index % batches_a_host_check == 0) {
      return nullptr;
    }
    const Screened& found = screened_[index];
    const bool judged = jobs_[index].piece.is_fitted() || method_ == Method::none;
    const bool lacks_example =
        found.monotonicity_breaks != 0 && !findings_[Flaw::not_monotonic].first;
    return judged && found.unusual == 0 && !lacks_example ? &found : nullptr;
  }

  /// Takes the span's next inputs on the device's word.
  void accept(Span inputs, const Screened& found) {
    findings_.digest += found.digest;
    if (method_ == Method::none) {
      findings_.inputs += inputs.count;
      return;
    }
    const Piece& piece = piece_at(inputs.first);
    count({&piece, inputs, found.digest, inputs}, found.summary());
    if (sweeps()) {
      monotonicity_.add(piece, inputs, float_of(found.first), float_of(found.last),
                        found.monotonicity_breaks);
    }
  }

  /// Checks the span's next inputs.
  void first_pass(Span inputs) {
    run_subject(inputs);
    const Extremes extremes = extremes_of(batch_.results.data(), batch_.count);
    const std::uint64_t digest =
        digest_of(batch_, subject_.arity, extremes.greatest > infinity_bits);
    findings_.digest += digest;
    check_range(subject_.rules, batch_, extremes, sweeps(), findings_);
    changed_.clear();
    if (!screening_ || batch_index(inputs) % batches_a_host_check == 0) {
      changed_ = check_neighbours(subject_, batch_, findings_);
    }
    if (screening_ && screened_[batch_index(inputs)].digest != digest) {
      throw std::runtime_error("the device's digest of a batch is not the host's");
    }
    if (method_ == Method::none) {
      findings_.inputs += inputs.count;
      return;
    }
    for (std::uint32_t done = 0; done < inputs.count;) {
      const std::uint32_t first = inputs.first + done;
      const Piece& piece = piece_at(first);
      const Span part{first, std::min(piece.span.last(), inputs.last()) - first + 1};
      if (piece.kind == Piece::Kind::direct) {
        judge_directly(part, static_cast<int>(done));
      } else {
        judge_by_estimate({&piece, inputs, digest, part}, extremes);
      }
      done += part.count;
    }
  }

  const Findings& finish() {
    const auto reload = [this](const Visit& visit) {
      run_subject(visit.batch);
      return tile_of(visit, visit.inputs.count);
    };
    second_pass(subject_, visits_, batch_, reload, findings_);
    return findings_;
  }

 private:
  [[nodiscard]] bool sweeps() const { return subject_.arity == 1; }

  void run_subject(Span inputs) {
    batch_.enumerate(line_, inputs);
    if (screening_) {
      screening_->fetch(inputs, batch_.results.data());
    } else {
      batch_.run(subject_);
    }
  }

  [[nodiscard]] std::size_t batch_index(Span inputs) const {
    return (inputs.first - span_.first) / Batch::capacity;
  }

  /// Inputs are asked for in rising order.
  const Piece& piece_at(std::uint32_t input) {
    while (input > piece_->span.last()) {
      ++piece_;
    }
    return *piece_;
  }

  [[nodiscard]] Ruler ruler_for(const Piece& piece) const {
    return {subject_.rules, piece.is_estimate(), 0};
  }

  void screen() {
    for_each_batch(span_, [&](Span inputs) {
      const Piece& piece = piece_at(inputs.first);
      const bool in_one_piece = inputs.last() <= piece.span.last() && !exact_if_flushed_;
      jobs_.push_back({inputs, ruler_for(piece), in_one_piece ? piece : Piece{}});
    });
    piece_ = pieces_.data();
    screening_ = subject_.screen(line_, span_);
    screened_ = screening_->reduce({line_, subject_.arity, subject_.rules, span_.first}, jobs_);
  }

  void count(Visit visit, const TileSummary& summary) {
    findings_.inputs += visit.inputs.count;
    findings_.correctly_rounded += summary.correctly_rounded;
    for (std::size_t bin = 0; bin < summary.histogram.size(); ++bin) {
      findings_.histogram[bin] += summary.histogram[bin];
    }
    findings_.draw(line_.at(visit.inputs.first)[0], summary.largest[in_ulp]);
    visit.largest = summary.largest;
    visits_.push_back(visit);
  }

  /// With `filled` of its exact values. A permitted result stands in for its exact value.
  Tile tile_of(const Visit& visit, std::uint32_t filled) {
    const Piece& piece = *visit.piece;
    curve_.fill(piece, {visit.inputs.first, filled}, exact_.data());
    for (std::uint32_t i = 0; visit.has_permitted_results && i < filled; ++i) {
      const int index = visit.offset() + static_cast<int>(i);
      if (subject_.is_permitted(batch_.input(index), batch_.results[index], exact_[i])) {
        exact_[i] = batch_.results[index];
      }
    }
    // No shortcut that the piece's shape allows holds for those values.
    static constexpr Piece irregular_piece{{}, Piece::Kind::identity};
    return {visit.has_permitted_results ? irregular_piece : piece,
            ruler_for(piece),
            &batch_.results[visit.offset()],
            exact_.data(),
            static_cast<int>(visit.inputs.count),
            exact_if_flushed_ ? &*exact_if_flushed_ : nullptr};
  }

  void judge_directly(Span inputs, int offset) {
    for (std::uint32_t i = 0; i < inputs.count; ++i) {
      const std::uint32_t bits = inputs.first + i;
      const Case judged =
          subject_.judge(line_.at(bits), batch_.results[offset + i], ErrorPrecision::verdict);
      findings_.add(judged);
      if (sweeps()) {
        monotonicity_.add(bits, judged.result, judged.exact);
        if (judged.flaw != Flaw::none) {
          findings_[judged.flaw].where.add({bits, bits, 1});
        }
      }
    }
    judge_changed(offset, static_cast<int>(inputs.count), [&](int i, float result) {
      return subject_.judge(batch_.input(offset + i), result, ErrorPrecision::verdict).error;
    });
  }

  /// A permitted result shows as a wrong special value, or as any error in an exact operation.
  [[nodiscard]] bool could_hold_permitted_results(const TileSummary& summary) const {
    return subject_.is_permitted != nullptr &&
           ((subject_.reference.is_exact() && summary.largest[in_ulp] > 0) ||
            std::any_of(summary.flaws.begin(), summary.flaws.end(),
                        [](const Some& some) { return some.count != 0; }));
  }

  void judge_by_estimate(const Visit& visit, const Extremes& extremes) {
    // Where neither the exact value nor the result changes, one input speaks for all.
    const bool flat = visit.piece->kind == Piece::Kind::constant && extremes.all_alike() &&
                      !visit.has_permitted_results;
    const Tile tile = tile_of(visit, flat && changed_.empty() ? 1 : visit.inputs.count);
    const bool exact = !flat && subject_.rules.bound == 0 && all_exact(tile);
    const TileSummary summary =
        flat || exact ? judge_as_first(tile, tile.count) : judge_tile(tile, extremes);
    if (!visit.has_permitted_results && could_hold_permitted_results(summary)) {
      Visit second_visit = visit;
      second_visit.has_permitted_results = true;
      return judge_by_estimate(second_visit, extremes);
    }

    count(visit, summary);
    const int offset = visit.offset();
    for (int flaw = 0; flaw < special_flaw_count; ++flaw) {
      if (const auto [wrong, first, last] = summary.flaws[flaw]; wrong != 0) {
        note_some(batch_, {wrong, offset + first, offset + last}, sweeps(), findings_.flaws[flaw]);
      }
    }
    if (sweeps()) {
      monotonicity_.add(visit.inputs.first, tile, exact || extremes.all_alike());
    }
    judge_changed(offset, tile.count, [&](int i, float result) { return tile.error(i, result); });
  }

  /// Results that other neighbours or layouts changed must keep the bound too. `estimate` takes an
  /// index from `offset` and a result, and returns that result's estimated error.
  template <class Estimate>
  void judge_changed(int offset, int count, Estimate estimate) {
    for (const Changed& each : changed_) {
      if (each.index < offset || each.index >= offset + count) {
        continue;
      }
      const double error = estimate(each.index - offset, each.result);
      if (subject_.rules.allows(error + get_error_uncertainty(error))) {
        continue;
      }
      const bool is_further_example =
          findings_[each.get_flaw()].first && !subject_.rules.allows(error);
      if (is_further_example || !subject_.allows_result(batch_.input(each.index), each.result)) {
        each.record_as_wrong(batch_, subject_.arity, findings_);
      }
    }
  }

  Batch& batch_;
  const Subject& subject_;
  Line line_;
  Span span_;
  Curve curve_;
  Method method_;
  std::vector<Piece> pieces_;
  const Piece* piece_ = pieces_.data();
  Doubles& exact_;
  std::optional<double> exact_if_flushed_;
  std::vector<Changed> changed_;
  std::vector<Visit> visits_;
  std::shared_ptr<Screening> screening_;
  std::vector<ScreenJob> jobs_;
  std::vector<Screened> screened_;
  Findings findings_;
  Monotonicity monotonicity_{subject_, findings_[Flaw::not_monotonic]};
};

}  // namespace

void check_span(const Subject& subject, const Options& options, const Line& line, Span span,
                bool mirrored, Findings& findings) {
  Room room;
  room.batch.follow(line);
  SpanCheck own(subject, options, line, span, findings.detail, room);
  if (!mirrored) {
    for_each_batch(span, [&](Span inputs) {
      const Screened* const found = own.cleared(inputs);
      found != nullptr ? own.accept(inputs, *found) : own.first_pass(inputs);
    });
  } else {
    const auto negated = [](Span inputs) { return Span{inputs.first ^ sign_bit, inputs.count}; };
    SpanCheck mirror(subject, options, line, negated(span), findings.detail, room);
    for_each_batch(span, [&](Span inputs) {
      const Screened* const found = own.cleared(inputs);
      const Screened* const opposite = mirror.cleared(negated(inputs));
      if (found != nullptr && opposite != nullptr &&
          found->mirror_digest == opposite->mirror_digest) {
        own.accept(inputs, *found);
        mirror.accept(negated(inputs), *opposite);
        return;
      }
      mirror.first_pass(negated(inputs));
      const Batch::Column mirrored_results = room.batch.results;
      own.first_pass(inputs);
      check_symmetry(subject.rules.parity, room.batch, mirrored_results.data(), findings);
    });
    findings.merge(mirror.finish());
  }
  findings.merge(own.finish());
}

}  // namespace simt_math::verify
