// Memory between two pages that fault when they are touched.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>

namespace simt_math::test {

class Guarded {
 public:
  explicit Guarded(std::size_t least_bytes)
      : size_((least_bytes / page_ + 1) * page_),
        memory_(static_cast<unsigned char*>(
            mmap(nullptr, size_ + 2 * page_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
    mprotect(begin(), size_, PROT_READ | PROT_WRITE);
  }
  ~Guarded() { munmap(memory_, size_ + 2 * page_); }
  Guarded(const Guarded&) = delete;
  Guarded& operator=(const Guarded&) = delete;

  [[nodiscard]] unsigned char* begin() const { return memory_ + page_; }
  [[nodiscard]] unsigned char* end() const { return begin() + size_; }

  /// An array that ends at the second page.
  template <class T>
  [[nodiscard]] T* last(std::size_t count) const {
    return reinterpret_cast<T*>(end()) - count;
  }

 private:
  std::size_t page_ = sysconf(_SC_PAGESIZE);
  std::size_t size_;
  unsigned char* memory_;
};

}  // namespace simt_math::test
