// One call of a subject, isolated from the verifier's thread state. An array subject writes to
// poisoned outputs between guard elements.
#pragma once

#include <optional>

#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// The widest vector, in bytes. Alignments are varied and reported modulo this.
inline constexpr int vector_alignment = 64;

/// Unused floats on each side of an output array. They hold the guard elements, and keep a longer
/// overrun out of the verifier's data.
inline constexpr int output_padding = 1024;
inline constexpr int default_guard_count = 32;

struct SubjectCall {
  std::array<const float*, max_arity> arguments = {};
  float* results = nullptr;
  int count = 0;

  /// Such as "n = 13, x = 64k + 4, y = 64k + 12": the length and each byte address.
  [[nodiscard]] std::string describe(int arity) const;
  /// The same, after the element y[index].
  [[nodiscard]] std::string describe_result(int arity, int index) const;
};

struct WriteFaults {
  int unwritten_count = 0;
  int first_unwritten_index = 0;
  /// The lowest index outside [0, count) that was written.
  std::optional<int> out_of_bounds_index;
};

/// Only an array subject can have faults. `guard_count` elements, at most `output_padding`, are
/// checked on each side of its results. An unwritten result is left as a NaN.
WriteFaults call_subject(const Subject& subject, const SubjectCall& call,
                         int guard_count = default_guard_count);

}  // namespace simt_math::verify
