#include "verify/sweep/array_buffers.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <new>

namespace simt_math::verify {
namespace {

constexpr int region_count = max_arity + 1;

}  // namespace

ArrayBuffers::ArrayBuffers(int capacity)
    : page_size_(sysconf(_SC_PAGESIZE) / sizeof(float)),
      region_size_(((capacity + alignment_count + 2 * output_padding) / page_size_ + 1) *
                   page_size_) {
  const std::size_t byte_count =
      (region_count * (page_size_ + region_size_) + page_size_) * sizeof(float);
  void* const memory = mmap(nullptr, byte_count, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::bad_alloc();
  }
  memory_ = {static_cast<float*>(memory), [byte_count](float* base) { munmap(base, byte_count); }};
  for (int i = 0; i < region_count; ++i) {
    if (mprotect(get_region(i), region_size_ * sizeof(float), PROT_READ | PROT_WRITE) != 0) {
      throw std::bad_alloc();
    }
  }
}

float* ArrayBuffers::get_region(int index) const {
  return memory_.get() + page_size_ + index * (region_size_ + page_size_);
}

float* ArrayBuffers::get_arguments(const ArrayLayout& layout, int axis) const {
  float* const region = get_region(axis);
  switch (layout.placement) {
    case ArrayLayout::Placement::after_guard_page:
      return region;
    case ArrayLayout::Placement::before_guard_page:
      return region + region_size_ - layout.count;
    default:
      return region + output_padding +
             (layout.argument_offset + axis * layout.result_offset) % alignment_count;
  }
}

float* ArrayBuffers::get_results(const ArrayLayout& layout) const {
  return get_region(max_arity) + output_padding + layout.result_offset;
}

}  // namespace simt_math::verify
