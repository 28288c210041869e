// run_probe NAME: reads triples of binary floats from standard input, and writes the result of that
// probe of tests/lane/probes.hpp on each, computed with NEON.
#include <array>
#include <cstdio>
#include <cstring>
#include <vector>

#include "float/kernel.hpp"

namespace simt_math::kernels::neon {
extern const NamedKernel probes[];
}

int main(int argc, char** argv) {
  const simt_math::kernels::NamedKernel* probe = simt_math::kernels::neon::probes;
  while (argc == 2 && probe->name != nullptr && std::strcmp(probe->name, argv[1]) != 0) {
    ++probe;
  }
  if (argc != 2 || probe->name == nullptr) {
    std::fputs("usage: run_probe NAME, where NAME is a probe of tests/lane/probes.hpp\n", stderr);
    return 2;
  }
  std::array<std::vector<float>, 3> columns;
  for (float triple[3]; std::fread(triple, sizeof triple, 1, stdin) == 1;) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      columns[i].push_back(triple[i]);
    }
  }
  const float* const operands[] = {columns[0].data(), columns[1].data(), columns[2].data()};
  std::vector<float> results(columns[0].size());
  probe->parts[0](operands, results.data(), results.size());
  const std::size_t written_count =
      std::fwrite(results.data(), sizeof(float), results.size(), stdout);
  return written_count == results.size() ? 0 : 1;
}
