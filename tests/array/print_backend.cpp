// Prints the selected backend, and a result that needs its 16-bit conversions.
#include <cstdio>
#include <simt_math/array.hpp>

int main() {
  simt_math::Half value{0x4400};  // 4
  simt_math::array::sqrtf(&value, &value, 1);
  std::printf("%#x on %s\n", value.bits, simt_math::array::backend());
}
