// Runs checks of someone else's code in a child process, so that a crash or a hang there ends in a
// message that names the input.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// A subject that has not been loaded yet.
struct Candidate {
  /// For messages.
  std::string name;
  int arity = 1;
  bool is_foreign = false;
  /// Gives nothing if the subject is to be left out.
  std::function<std::optional<Subject>()> load;
  /// An earlier candidate that is the same code under stricter rules.
  std::optional<std::size_t> same_as = {};
  /// The options that asked for it. One candidate with this text must load, even with --all.
  std::string request = {};
};

/// In the candidates' order.
using Subjects = std::vector<std::optional<Subject>>;

/// Loads the candidates, and returns the status that `work` does. Throws UsageError if a foreign
/// one crashes, exits, throws, or takes more than `timeout` seconds to load or over one call.
int supervise(const std::vector<Candidate>& candidates, double timeout,
              const std::function<int(const Subjects&)>& work);

}  // namespace simt_math::verify
