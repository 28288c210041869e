// The emulator's side of control_flow.cu. It is host code, in a file of its own.
#include <simt_math/lockstep/warp.hpp>
#include <utility>

#include "tests/device/control_flow_kernels.hpp"

namespace simt_math::test {
namespace {

template <int... Kernel>
void run_kernel_at(int kernel, float* memory, std::integer_sequence<int, Kernel...> /*kernels*/) {
  ((kernel == Kernel ? run_inlined_kernel<lockstep::Warp, Kernel>(memory) : void()), ...);
}

}  // namespace

std::vector<float> emulate_program(const Statement* program, std::vector<float> memory) {
  Interpreter<lockstep::Warp, true>(program, memory.data(), warp_size).run_program();
  return memory;
}

std::vector<float> emulate_inlined_kernel(int kernel, std::vector<float> memory) {
  run_kernel_at(kernel, memory.data(), std::make_integer_sequence<int, inlined_kernel_count>{});
  return memory;
}

}  // namespace simt_math::test
