// Prints the features that were detected during static initialisation.
#include <cstdio>
#include <simt_math/lane/cpu_features.hpp>

namespace cpu = simt_math::lane::cpu;

[[gnu::constructor(101)]] static void print_features() {
  std::printf("avx=%d fma=%d f16c=%d avx2=%d avx512f=%d\n", cpu::has_features(cpu::avx),
              cpu::has_features(cpu::fma), cpu::has_features(cpu::f16c),
              cpu::has_features(cpu::avx2), cpu::has_features(cpu::avx512f));
}

int main() {}
