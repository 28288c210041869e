// `simt-bench fast-math`: the legacy, precise and fast forms, each built with -ffast-math off and on.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "bench/commands.hpp"
#include "bench/emulation.hpp"
#include "verify/catalog/target.hpp"
#include "verify/cli/progress_bar.hpp"

namespace simt_math::bench {
namespace {

using verify::Target;
using verify::Tier;

constexpr std::array measured_inputs = {Inputs::typical, Inputs::dirty};

struct Form {
  Target target;
  std::array<const double*, measured_inputs.size()> nanoseconds;
};

std::string key(std::string_view quantity, Inputs inputs) {
  return fmt::format("{}_{}", quantity, name_of(inputs));
}

std::vector<Form> enter_forms(const Request& request, Race& race) {
  std::vector<Form> forms;
  for (const Function* function : request.functions) {
    for (const Tier tier : {Tier::legacy, Tier::precise, Tier::fast}) {
      for (const bool fast_math : {false, true}) {
        Form form{{function, tier, request.backend, fast_math}, {}};
        if (form.target.kernel() == nullptr) {
          continue;
        }
        for (std::size_t i = 0; i < measured_inputs.size(); ++i) {
          form.nanoseconds[i] = &race.enter(form.target.kernel(), *function, measured_inputs[i]);
        }
        forms.push_back(form);
      }
    }
  }
  return forms;
}

/// Measures errors. Forms that give the same bits have the same errors, which are measured once.
class Errors {
 public:
  explicit Errors(bool exhaustive) { options_.sample = !exhaustive; }

  void add_to(Json& row, const std::string& prefix, const Target& target) {
    verify::Options bits_only = options_;
    bits_only.method = verify::Method::none;
    const auto key =
        std::pair(target.function, verify::run_check(target, bits_only).findings.digest);
    if (measured_.count(key) == 0) {
      measured_.emplace(key, verify::run_check(target, options_));
    }
    const verify::Result& result = measured_.at(key);
    const auto worst = result.findings.worst();
    row[prefix + "max_ulp"] = worst && result.unit_definition.empty() ? Json(worst->error) : Json();
    row[prefix + "wrong_specials"] = result.findings.wrong_specials();
    row["error_coverage"] = result.coverage();
  }

 private:
  verify::Options options_;
  std::map<std::pair<const Function*, std::uint64_t>, verify::Result> measured_;
};

Json measure(const Form& form, Errors& errors) {
  const Target& target = form.target;
  Target emulated = target;
  emulated.backend = &verify::backends().back();
  emulated.fast_math = target.fast_math && target.tier == Tier::legacy;

  Json row = {{"function", target.function->name},
              {"tier", name_of(target.tier)},
              {"fast_math", target.fast_math}};
  for (std::size_t i = 0; i < measured_inputs.size(); ++i) {
    const Inputs inputs = measured_inputs[i];
    row[key("ns", inputs)] = *form.nanoseconds[i];
    if (emulated.backend->runs_here) {
      const Emulation counts = emulate(emulated.kernel(), *target.function, inputs);
      row[key("slots", inputs)] = counts.slots_a_warp;
      row[key("lane_efficiency", inputs)] = counts.lane_efficiency;
      row[key("divergent_branches", inputs)] = counts.divergent_branches;
    }
  }
  errors.add_to(row, "", target);
  if (emulated.backend->runs_here) {
    errors.add_to(row, "emulator_", emulated);
  }
  return row;
}

/// Calls `visit(measure, its speed-up)` with the keys of each time and count.
template <class Visit>
void for_each_speedup(Visit visit) {
  for (const Inputs inputs : measured_inputs) {
    visit(key("ns", inputs), key("host_speedup", inputs));
    visit(key("slots", inputs), key("slot_speedup", inputs));
  }
}

/// Against the baseline that was built with the same flag.
void add_speedups(Json& rows) {
  for (Json& row : rows) {
    const auto baseline = std::find_if(rows.begin(), rows.end(), [&](const Json& other) {
      return other["tier"] == "legacy" && other["function"] == row["function"] &&
             other["fast_math"] == row["fast_math"];
    });
    for_each_speedup([&](const std::string& measured, const std::string& speedup) {
      if (baseline != rows.end() && row.contains(measured)) {
        row[speedup] = (*baseline)[measured].get<double>() / row[measured].get<double>();
      }
    });
  }
}

Json mean_speedups(const Json& rows) {
  Json means = Json::array();
  for (const char* tier : {"precise", "fast"}) {
    for (const bool fast_math : {false, true}) {
      Json mean = {{"tier", tier}, {"fast_math", fast_math}};
      for_each_speedup([&](const std::string& /*measured*/, const std::string& speedup) {
        mean[speedup] = geometric_mean(rows, speedup, {{"tier", tier}, {"fast_math", fast_math}});
      });
      means.push_back(mean);
    }
  }
  return means;
}

void print(const Request& request, const Json& rows, const Json& means) {
  const Column function{"function", "function"};
  const Column tier{"tier", "form"};
  const Column flag{"fast_math", "fast-math"};
  const std::string_view coverage = request.exhaustive ? "all inputs" : "a sample of inputs";

  fmt::print("Host ({}): ns an element, speed-up over legacy, and errors on {}\n\n{}\n",
             request.backend->name, coverage,
             as_table({function,
                       tier,
                       flag,
                       {"ns_typical", "typical", "{:.3f}"},
                       {"host_speedup_typical", "speed-up", "{:.2f}"},
                       {"ns_dirty", "dirty", "{:.3f}"},
                       {"host_speedup_dirty", "speed-up", "{:.2f}"},
                       {"max_ulp", "max ULP", "{:.3g}"},
                       {"wrong_specials", "wrong specials", "{:.0f}"}},
                      rows));
  fmt::print("Emulator: issue slots a warp, lane efficiency, and errors on {}\n\n{}\n", coverage,
             as_table({function,
                       tier,
                       flag,
                       {"slots_typical", "typical", "{:.1f}"},
                       {"lane_efficiency_typical", "lanes", "{:.2f}"},
                       {"slots_dirty", "dirty", "{:.1f}"},
                       {"lane_efficiency_dirty", "lanes", "{:.2f}"},
                       {"slot_speedup_dirty", "speed-up", "{:.2f}"},
                       {"emulator_max_ulp", "max ULP", "{:.3g}"},
                       {"emulator_wrong_specials", "wrong specials", "{:.0f}"}},
                      rows));
  fmt::print("Speed-up over legacy, geometric mean\n\n{}",
             as_table({tier,
                       flag,
                       {"host_speedup_typical", "host, typical", "{:.2f}"},
                       {"host_speedup_dirty", "host, dirty", "{:.2f}"},
                       {"slot_speedup_typical", "slots, typical", "{:.2f}"},
                       {"slot_speedup_dirty", "slots, dirty", "{:.2f}"}},
                      means));
}

}  // namespace

Json compare_fast_math(const Request& request) {
  if (request.backend == &verify::backends().back()) {
    throw verify::UsageError("the emulator gives counts, not times; name a host backend");
  }
  Race race;
  const std::vector<Form> forms = enter_forms(request, race);
  race.run(request.repetitions);

  Json rows = Json::array();
  {
    Errors errors(request.exhaustive);
    verify::ProgressBar bar("measuring errors");
    for (const Form& form : forms) {
      bar.show(static_cast<double>(rows.size()) / static_cast<double>(forms.size()));
      rows.push_back(measure(form, errors));
    }
  }
  add_speedups(rows);
  const Json means = mean_speedups(rows);
  print(request, rows, means);
  return {{"results", rows}, {"means", means}};
}

}  // namespace simt_math::bench
