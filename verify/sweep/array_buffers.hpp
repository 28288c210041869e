// Memory for calling an array subject at any length and alignment.
#pragma once

#include <memory>

#include "verify/sweep/subject_call.hpp"

namespace simt_math::verify {

struct ArrayLayout {
  enum class Placement : std::uint8_t { padded, after_guard_page, before_guard_page };

  int count = 0;
  /// In floats from a `vector_alignment` boundary. Argument i is at `argument_offset` +
  /// i·`result_offset`.
  int argument_offset = 0;
  int result_offset = 0;
  /// Of the argument arrays. Beside a guard page, `argument_offset` does not apply.
  Placement placement = Placement::padded;
};

inline constexpr int alignment_count = vector_alignment / sizeof(float);

/// One region for each argument and one for the results, each between inaccessible pages.
class ArrayBuffers {
 public:
  /// `capacity` is the largest `ArrayLayout::count`.
  explicit ArrayBuffers(int capacity);

  [[nodiscard]] float* get_arguments(const ArrayLayout& layout, int axis) const;
  [[nodiscard]] float* get_results(const ArrayLayout& layout) const;

 private:
  [[nodiscard]] float* get_region(int index) const;

  /// In floats.
  std::size_t page_size_;
  std::size_t region_size_;
  std::shared_ptr<float> memory_;
};

}  // namespace simt_math::verify
