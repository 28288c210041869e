// The commands of simt-ulp.
#pragma once

#include "verify/cli/program.hpp"

namespace simt_math::verify {

void declare_sweep(CLI::App& app, int& status);
void declare_diff(CLI::App& app, int& status);
void declare_merge(CLI::App& app, int& status);
void declare_report(CLI::App& app, int& status);
void declare_eval(CLI::App& app);
void declare_list(CLI::App& app);

}  // namespace simt_math::verify
