#include "verify/cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace simt_math::verify;
  return run_program("simt-ulp", "Checks float functions against MPFR.", argc, argv,
                     [](CLI::App& app, int& status) {
                       app.footer("Exit status: 0 within the bound, 1 not, 2 could not run.");
                       declare_sweep(app, status);
                       declare_diff(app, status);
                       declare_merge(app, status);
                       declare_report(app, status);
                       declare_eval(app);
                       declare_list(app);
                     });
}
