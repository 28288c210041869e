// Which inputs a check visits, and how it judges them.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "range.hpp"

namespace simt_math::verify {

enum class Method : std::uint8_t {
  fit,   ///< estimates between MPFR's values, and MPFR on whatever matters
  mpfr,  ///< MPFR on every input
  none,  ///< only the digest, to compare with that of a backend that was judged
};

/// One of `count` parts of the work, from 1.
struct Shard {
  std::uint32_t index = 1;
  std::uint32_t count = 1;
};

/// Told the share that is done, from one thread at a time.
using Progress = std::function<void(double done)>;

struct Options {
  /// Limits every argument.
  std::optional<Range> range;
  /// Checks about one input in a thousand.
  bool sample = false;
  /// If there are any, only these are checked.
  std::vector<Arguments> inputs;
  /// About how many inputs a search takes beyond its fixed lists; zero for its default.
  std::uint64_t budget = 0;
  std::uint64_t seed = 0;
  Shard shard;

  Method method = Method::fit;
  /// How many of the worst inputs to keep.
  std::size_t worst = 10;
  Progress progress;
};

}  // namespace simt_math::verify
