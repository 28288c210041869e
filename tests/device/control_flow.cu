// Control flow, votes and shuffles on a GPU give what the emulator gives. Link it with
// control_flow_expected.cpp. Exit status 0: all passed; 1: something failed; 77: there is no GPU.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#include "tests/device/control_flow_kernels.hpp"
#include "tests/lockstep/program_generator.hpp"

namespace {

using namespace simt_math::test;

constexpr unsigned program_count = 2000;
constexpr unsigned inlined_kernel_input_count = 200;

#if defined(__CUDA_ARCH__)
using Thread = simt_math::lane::Float<simt_math::lane::Cuda>;
#endif

__global__ void launch_program(const Statement* program, float* memory) {
#if defined(__CUDA_ARCH__)
  Interpreter<Thread, true>(program, memory + threadIdx.x, warp_size).run_program();
#endif
}

template <int Kernel>
__global__ void launch_inlined_kernel(float* memory) {
#if defined(__CUDA_ARCH__)
  run_inlined_kernel<Thread, Kernel>(memory + threadIdx.x);
#endif
}

void check_status(cudaError_t status) {
  if (status != cudaSuccess) {
    std::printf("CUDA error: %s\n", cudaGetErrorString(status));
    std::exit(1);
  }
}

/// The caller frees the copy.
template <class T>
T* copy_to_device(const std::vector<T>& values) {
  T* copy = nullptr;
  check_status(cudaMalloc(&copy, values.size() * sizeof(T)));
  check_status(cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
  return copy;
}

/// Calls `launch` on a device copy of `memory`. Returns 1 if the result is not `expected`, else 0.
template <class Launch>
int count_failure(const char* name, unsigned seed, std::vector<float> memory,
                  const std::vector<float>& expected, Launch launch) {
  float* const device_memory = copy_to_device(memory);
  launch(device_memory);
  check_status(cudaGetLastError());
  check_status(cudaMemcpy(memory.data(), device_memory, memory.size() * sizeof(float),
                          cudaMemcpyDeviceToHost));
  check_status(cudaFree(device_memory));
  const auto [actual, reference] = std::mismatch(memory.begin(), memory.end(), expected.begin());
  if (actual == memory.end()) {
    return 0;
  }
  const auto index = static_cast<int>(actual - memory.begin());
  std::printf("%s, seed %u, row %d, lane %d: %a, expected %a\n", name, seed, index / warp_size,
              index % warp_size, *actual, *reference);
  return 1;
}

int count_program_failures() {
  int failure_count = 0;
  for (unsigned seed = 0; seed < program_count; ++seed) {
    const std::vector<Statement> program = generate_program(seed);
    const std::vector<float> memory = generate_memory(seed, warp_size);
    Statement* const device_program = copy_to_device(program);
    failure_count +=
        count_failure("random program", seed, memory, emulate_program(program.data(), memory),
                      [&](float* device_memory) {
                        launch_program<<<1, warp_size>>>(device_program, device_memory);
                      });
    check_status(cudaFree(device_program));
  }
  return failure_count;
}

template <int... Kernel>
int count_inlined_kernel_failures(std::integer_sequence<int, Kernel...> /*kernels*/) {
  void (*const kernels[])(float*) = {launch_inlined_kernel<Kernel>...};
  int failure_count = 0;
  for (const int kernel : {Kernel...}) {
    const std::string name = "inlined kernel " + std::to_string(kernel);
    for (unsigned seed = 0; seed < inlined_kernel_input_count; ++seed) {
      const std::vector<float> memory = generate_memory(seed, warp_size);
      failure_count += count_failure(
          name.c_str(), seed, memory, emulate_inlined_kernel(kernel, memory),
          [&](float* device_memory) { kernels[kernel]<<<1, warp_size>>>(device_memory); });
    }
  }
  return failure_count;
}

}  // namespace

int main() {
  if (int count = 0; cudaGetDeviceCount(&count) != cudaSuccess || count == 0) {
    std::puts("skipped: there is no GPU");
    return 77;
  }
  check_status(cudaDeviceSetLimit(cudaLimitStackSize, 16 << 10));  // the interpreter recurses
  const int failure_count =
      count_inlined_kernel_failures(std::make_integer_sequence<int, inlined_kernel_count>{}) +
      count_program_failures();
  std::printf("%d failures in %u runs\n", failure_count,
              program_count + inlined_kernel_count * inlined_kernel_input_count);
  return failure_count == 0 ? 0 : 1;
}
