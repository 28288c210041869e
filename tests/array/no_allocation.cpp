// Fails if any array call on one thread, the first included, reaches the allocator.
#include <cstdio>

#include "tests/array/forms.hpp"

namespace {
int allocations = 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);

void* malloc(std::size_t size) noexcept {
  ++allocations;
  return __libc_malloc(size);
}
void* memalign(std::size_t alignment, std::size_t size) noexcept {
  ++allocations;
  return __libc_memalign(alignment, size);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

int main() {
  constexpr std::size_t longest = 150'000;
  const auto forms = simt_math::test::all_forms();
  std::vector<std::vector<unsigned char>> arrays(5, std::vector<unsigned char>(8 * longest));
  unsigned char* const operands[] = {arrays[0].data(), arrays[1].data(), arrays[2].data(),
                                     arrays[3].data(), arrays[4].data()};
  const int before = allocations;
  for (const auto& form : forms) {
    for (const std::size_t n : {std::size_t{1}, std::size_t{100}, longest}) {
      form.call(operands, n, 2);
    }
  }
  const int in_calls = allocations - before;
  std::printf("%d allocations in the calls, %d before them\n", in_calls, before);
  return in_calls == 0 && before > 0 ? 0 : 1;
}
