// `simt-bench scalar`: a loop of calls on single floats, built with plain -O2 and with -mfma.
#include <fmt/format.h>

#include "bench/commands.hpp"
#include "bench/peers.hpp"

#if defined(__x86_64__)
SIMT_MATH_DECLARE_BUILD(scalar_fma)
#endif

namespace simt_math::bench {

verify::Build scalar_build_with_fma() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("fma")) {
    return SIMT_MATH_BUILD(scalar_fma);
  }
#endif
  throw verify::UsageError("this comparison needs an x86-64 processor with FMA");
}

Json compare_scalar(const Request& request) {
  const verify::Build& plain = request.backend->strict;
  const verify::Build with_fma = scalar_build_with_fma();
  const Peer libm = c_library();

  struct Heat {
    const Function* function;
    verify::Tier tier;
    const double& plain;
    const double& with_fma;
    const double& libm;
  };
  Race race;
  std::vector<Heat> heats;
  for (const verify::Tier tier : {verify::Tier::precise, verify::Tier::fast}) {
    for (const Function* function : request.functions) {
      const auto enter = [&](const auto& source) -> const double& {
        return race.enter(source.find(*function, tier), *function, Inputs::typical);
      };
      heats.push_back({function, tier, enter(plain), enter(with_fma), enter(libm)});
    }
  }
  race.run(request.repetitions);

  Json rows = Json::array();
  for (const Heat& heat : heats) {
    rows.push_back({{"function", heat.function->name},
                    {"tier", name_of(heat.tier)},
                    {"plain_ns", heat.plain},
                    {"fma_ns", heat.with_fma},
                    {"plain_over_fma", heat.plain / heat.with_fma},
                    {"libm_ns", heat.libm}});
  }
  fmt::print("ns a call, on typical inputs\n\n{}", as_table({{"tier", "tier"},
                                                             {"function", "function"},
                                                             {"plain_ns", "-O2", "{:.2f}"},
                                                             {"fma_ns", "-O2 -mfma", "{:.2f}"},
                                                             {"plain_over_fma", "ratio", "{:.2f}"},
                                                             {"libm_ns", "C library", "{:.2f}"}},
                                                            rows));
  return {{"results", rows}};
}

}  // namespace simt_math::bench
