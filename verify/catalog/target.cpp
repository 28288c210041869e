#include "verify/catalog/target.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace simt_math::verify {
namespace {

std::string pushes_in_words(const lockstep::Approximations& approximations) {
  std::vector<std::string> words;
  for (const auto& [name, member] : approximation_names) {
    if (const lockstep::Push push = approximations.*member; push != lockstep::Push::nearest) {
      words.push_back(fmt::format("{} {}", name, push == lockstep::Push::up ? "up" : "down"));
    }
  }
  return fmt::to_string(fmt::join(words, ", "));
}

}  // namespace

Rules Target::rules() const {
  Rules rules = rules_of(tier, function->promises);
  if (flush_subnormals) {
    rules.bound += 1;
    rules.may_flush = true;
  }
  return rules;
}

Subject Target::subject() const {
  if (kernel() == nullptr) {
    throw UsageError(
        fmt::format("{} has no {} form{}", function->name, name_of(tier),
                    fast_math ? " with --fast-math on " + std::string(backend->name) : ""));
  }
  Subject subject = function->subject();
  subject.rules = rules();
  subject.mode = flush_subnormals ? FloatMode::flushing() : FloatMode::standard();
  subject.origin = {std::string(name_of(tier)), std::string(backend->name), fast_math,
                    pushes_in_words(approximations)};
  subject.run = [kernel = kernel(), flush = flush_subnormals, approximations = approximations](
                    const float* const* arguments, float* results, std::size_t count) {
    lockstep::machine.approximations = approximations;
    kernel(arguments, results, count);
    // To a caller in that mode, a subnormal that was merely passed through is zero too.
    if (flush) {
      std::transform(results, results + count, results, flushed);
    }
  };
  return subject;
}

}  // namespace simt_math::verify
