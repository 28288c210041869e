// The inputs of one call of a subject, and their results.
#pragma once

#include <vector>

#include "verify/reference/curve.hpp"
#include "verify/sweep/subject_call.hpp"

namespace simt_math::verify {

struct Batch {
  static constexpr int capacity = Curve::longest_fill;
  struct alignas(64) Column : std::array<float, capacity> {
    /// Columns a multiple of 4 KiB apart would make loads wait on unrelated stores.
    std::array<char, 320> stagger;
  };
  std::array<Column, max_arity> arguments;
  std::array<float, output_padding> padding_before_results;
  Column results;
  std::array<float, output_padding> padding_after_results;
  int count = 0;
  SubjectCall last_call;
  WriteFaults write_faults;

  /// Sets the arguments that the line holds fixed, for every later `enumerate`.
  void follow(const Line& line);
  void enumerate(const Line& line, Span inputs);
  void assign(const Arguments* inputs, int input_count);
  void run(const Subject& subject);

  /// For pseudorandom choices that depend on the inputs alone.
  [[nodiscard]] std::uint64_t get_seed() const {
    return scramble(bits_of(arguments[0][0]) + (std::uint64_t{bits_of(arguments[1][0])} << 32));
  }

  [[nodiscard]] Arguments input(int index) const {
    Arguments picked{};
    for (int i = 0; i < max_arity; ++i) {
      picked[i] = arguments[i][index];
    }
    return picked;
  }
};

/// Calls `visit` on each stretch of the span that fills a batch.
template <class Visit>
void for_each_batch(Span span, Visit visit) {
  for (std::uint32_t done = 0; done < span.count; done += Batch::capacity) {
    visit(Span{span.first + done, std::min<std::uint32_t>(Batch::capacity, span.count - done)});
  }
}

/// Loads each part of the list into the batch, and calls `visit`.
template <class Visit>
void for_each_batch(const std::vector<Arguments>& inputs, Batch& batch, Visit visit) {
  for (std::size_t done = 0; done < inputs.size(); done += Batch::capacity) {
    batch.assign(&inputs[done],
                 static_cast<int>(std::min<std::size_t>(Batch::capacity, inputs.size() - done)));
    visit();
  }
}

}  // namespace simt_math::verify
