// Instructions are counted by stepping through them, as a virtual machine may have no counters.
#include "bench/limit.hpp"

#include <ucontext.h>

#include <cmath>
#include <csignal>

#if defined(__x86_64__)
#include <x86intrin.h>

namespace simt_math::kernels {
namespace avx2 {
std::remove_pointer_t<Kernel> issue_only;
}
namespace avx512 {
std::remove_pointer_t<Kernel> issue_only;
}
}  // namespace simt_math::kernels
#endif

namespace simt_math::bench {
namespace {

#if defined(__x86_64__)
volatile std::sig_atomic_t operations = 0;

/// Whether it has a VEX or EVEX prefix, and is no move, load, store or broadcast.
bool is_vector_operation(const unsigned char* code) {
  const int length = code[0] == 0xc5 ? 2 : code[0] == 0xc4 ? 3 : code[0] == 0x62 ? 4 : 0;
  if (length == 0) {
    return false;
  }
  const int map = length == 2 ? 1 : code[1] & 3;
  const std::string_view moves = map == 1   ? "\x10\x11\x28\x29\x2b\x6f\x7f\x77"
                                 : map == 2 ? "\x18\x58"
                                            : "";
  return moves.find(static_cast<char>(code[length])) == std::string_view::npos;
}

void on_step(int /*signal*/, siginfo_t* /*info*/, void* context) {
  const auto next = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  operations += is_vector_operation(reinterpret_cast<const unsigned char*>(next)) ? 1 : 0;
}

double operations_in(kernels::Kernel kernel, Workload& workload, std::size_t count) {
  constexpr unsigned trap_flag = 0x100;
  struct sigaction action = {};
  action.sa_sigaction = on_step;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGTRAP, &action, nullptr);
  operations = 0;
  __writeeflags(__readeflags() | trap_flag);
  workload.run(kernel, count);
  __writeeflags(__readeflags() & ~std::uint64_t{trap_flag});
  return operations;
}
#endif

kernels::Kernel issue_kernel([[maybe_unused]] const verify::Backend& backend) {
#if defined(__x86_64__)
  if (backend.name == "avx2" || backend.name == "avx512") {
    return backend.name == "avx2" ? kernels::avx2::issue_only : kernels::avx512::issue_only;
  }
#endif
  return nullptr;
}

}  // namespace

double operations_an_element([[maybe_unused]] kernels::Kernel kernel,
                             [[maybe_unused]] const Function& function) {
#if defined(__x86_64__)
  if (kernel != nullptr) {
    // The difference leaves out what a call does once.
    constexpr std::size_t block = 64;
    Workload workload(function, Inputs::typical);
    return (operations_in(kernel, workload, 2 * block) - operations_in(kernel, workload, block)) /
           block;
  }
#endif
  return std::nan("");
}

IssueRate::IssueRate(const verify::Backend& backend, Race& race) {
  const Function& any = verify::find_function("expf");
  operations_ = operations_an_element(issue_kernel(backend), any);
  nanoseconds_ = &race.enter(issue_kernel(backend), any, Inputs::typical);
}

}  // namespace simt_math::bench
