#include <fmt/format.h>

#include <memory>
#include <optional>

#include "bench/commands.hpp"
#include "verify/catalog/named.hpp"
#include "verify/cli/file_options.hpp"
#include "verify/cli/files.hpp"
#include "verify/cli/program.hpp"
#include "verify/device/device.hpp"

namespace simt_math::bench {
namespace {

using Names = std::vector<std::string>;

struct Words {
  Names functions;
  std::optional<std::string> backend;
  std::string json;
  int repetitions = 40;
  bool exhaustive = false;
  Names tiers = {"precise"};
  std::string inputs;
  std::string markdown;
};

struct Command {
  const char* name;
  const char* description;
  Json (*compare)(const Request&);
  /// If none is named. Empty for all.
  Names functions = {};
  /// If it times a GPU too: with or without the comparison of --use_fast_math.
  std::optional<bool> on_gpu = {};
  Inputs inputs = Inputs::typical;
};

Request request_of(const Command& command, const Words& words) {
  const bool on_host = words.backend && *words.backend != "cuda";
  Request request{
      verify::find_functions(words.functions.empty() ? command.functions : words.functions),
      on_host ? &verify::find_backend(*words.backend) : &verify::widest_backend(),
      words.repetitions, words.exhaustive};
  request.names_backend = on_host;
  request.markdown = words.markdown;
  for (const std::string& tier : words.tiers) {
    request.tiers.push_back(verify::find_tier(tier));
  }
  request.inputs = words.inputs.empty()
                       ? command.inputs
                       : verify::find_named(all_inputs, words.inputs, "inputs",
                                            [](Inputs each) { return name_of(each); });
  return request;
}

bool has_gpu() {
  try {
    verify::gpu();
    return true;
  } catch (const verify::UsageError& absent) {
    fmt::print("\nDevice times are skipped: {}\n", absent.what());
    return false;
  }
}

void run(const Command& command, const Words& words) {
  const Request request = request_of(command, words);
  if (words.backend == "cuda" && !words.markdown.empty()) {
    throw verify::UsageError("--markdown writes the host's tables, and --backend cuda has none");
  }
  const verify::ReportFile file(words.json);
  Json report = {{"format", 1},
                 {"command", command.name},
                 {"backend", words.backend.value_or(std::string(request.backend->name))},
                 {"compiler", __VERSION__},
                 {"elements", Workload::size},
                 {"repetitions", request.repetitions}};
  if (words.backend != "cuda") {
    report.update(command.compare(request));
  } else if (!command.on_gpu) {
    throw verify::UsageError(fmt::format("{} does not run on a GPU", command.name));
  }
  if (command.on_gpu && (words.backend == "cuda" || (!words.backend && has_gpu()))) {
    report["gpu"] = time_on_gpu(request, *command.on_gpu);
  }
  file.write(report.dump(2) + "\n");
}

void declare(CLI::App& app, int& /*status*/) {
  const auto words = std::make_shared<Words>();
  const auto add = [&](const Command& command) {
    CLI::App* added = app.add_subcommand(command.name, command.description);
    verify::add_output_option(*added, "--json", words->json, "Write the figures as JSON");
    return added->callback([=] { run(command, *words); });
  };
  const auto with_functions = [&](CLI::App* command) {
    command->add_option("function", words->functions, "Functions, as `simt-ulp list` names them");
    return command;
  };
  const auto timed = [&](CLI::App* command) {
    command->add_option("--repetitions", words->repetitions, "Timings to take the least of")
        ->transform(verify::integer_between(1, 10000))
        ->capture_default_str();
    return command;
  };
  const auto with_backend = [&](CLI::App* command) {
    command->add_option("--backend", words->backend,
                        "One host backend, or cuda; the default is the widest, and any GPU");
    return with_functions(command);
  };
  const auto emulated = [&](CLI::App* command) {
    command->add_option("--tier", words->tiers, "precise (the default), fast or legacy")
        ->delimiter(',')
        ->allow_extra_args(false);
    command->add_option("--inputs", words->inputs, "typical, wide or dirty");
    return with_functions(command);
  };

  timed(with_backend(add({"fast-math",
                          "Legacy beside new, with fast-math off and on",
                          compare_fast_math,
                          {},
                          true})))
      ->add_flag("--exhaustive", words->exhaustive, "Measure errors on all inputs (slow)");
  CLI::App* peers =
      timed(with_backend(add({"peers",
                              "Race SVML, SLEEF, libmvec, the C library and CUDA's own",
                              compare_peers,
                              {},
                              false})));
  verify::add_output_option(*peers, "--markdown", words->markdown,
                            "Write the host's tables there too");
  timed(
      with_functions(add({"scalar", "Calls on one float, with and without -mfma", compare_scalar})))
      ->parse_complete_callback([words] { words->backend = "scalar"; });
  timed(with_functions(add({"arrays",
                            "The array library from 1 element to 256 MB, against its limits",
                            time_arrays,
                            {"fabsf", "expf", "sinf", "powf", "clampf"}})));
  with_backend(add({"sweep", "What the verifier adds to a function's own time", time_sweeps}));

  emulated(add(
      {"profile", "Emulator: issue slots by class, and divergent branches", profile_functions}));
  emulated(add({"trace",
                "Emulator: one warp's active lanes, step by step",
                trace_functions,
                {"atan2f"},
                {},
                Inputs::dirty}));
  timed(add({"divergence", "Early returns against tail overrides, by the share of special inputs",
             compare_divergence}));
}

}  // namespace
}  // namespace simt_math::bench

int main(int argc, char** argv) {
  return simt_math::verify::run_program("simt-bench", "Times float functions.", argc, argv,
                                        simt_math::bench::declare);
}
