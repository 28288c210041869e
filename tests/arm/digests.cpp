// Prints a digest of each array function's results on seeded inputs, to compare between processors.
#include <cstdio>

#include "tests/array/forms.hpp"

int main() {
  constexpr std::size_t count = 20'003;
  std::fprintf(stderr, "%s\n", simt_math_backend());
  for (const simt_math::test::Form& form : simt_math::test::all_forms()) {
    std::mt19937 random;
    std::vector<std::vector<unsigned char>> arrays;
    std::vector<unsigned char*> operands;
    for (const auto& element : form.operands) {
      operands.push_back(arrays.emplace_back(count * element.size).data());
      for (std::size_t i = 0; element.is_input && i < count; ++i) {
        element.draw(random, operands.back() + i * element.size);
      }
    }
    form.call(operands.data(), count, 2);
    unsigned long long digest = 0;
    for (std::size_t k = 0; k < operands.size(); ++k) {
      for (std::size_t i = 0; i < count; ++i) {
        digest = digest * 0x9e3779b97f4a7c15 +
                 form.operands[k].read(operands[k] + i * form.operands[k].size);
      }
    }
    std::printf("%s %016llx\n", form.name.c_str(), digest);
  }
}
