// `simt-bench profile` and `simt-bench trace`. Their figures are counts, not times.
#include <fmt/format.h>

#include <simt_math/lockstep/profile.hpp>
#include <sstream>

#include "bench/commands.hpp"
#include "verify/catalog/target.hpp"
#include "verify/sweep/range.hpp"

namespace simt_math::bench {
namespace {

using lockstep::Profile;
using verify::Tier;

constexpr std::size_t warp = 32;
constexpr double warps = double{Workload::size} / warp;

kernels::Kernel emulated(const Function& function, Tier tier) {
  return verify::find_backend("emulator").strict.find(function, tier);
}

/// From the project's root, wherever that was when it was built.
std::string short_path(const std::string& path) { return path.substr(path.rfind("/src/") + 1); }

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

void run_warp(kernels::Kernel kernel, const Workload& workload, std::size_t first) {
  std::array<const float*, verify::max_arity> arguments{};
  for (int axis = 0; axis < verify::max_arity; ++axis) {
    arguments[axis] = workload.argument(axis) + first;
  }
  std::array<float, warp> results{};
  kernel(arguments.data(), results.data(), warp);
}

/// The first element of the warp in which the most branches diverge.
std::size_t most_divergent_warp(kernels::Kernel kernel, const Workload& workload) {
  std::vector<std::uint64_t> divergent;
  for (std::size_t first = 0; first < Workload::size; first += warp) {
    const Profile profile;
    run_warp(kernel, workload, first);
    divergent.push_back(profile.counts().divergent_branches);
  }
  return warp * (std::max_element(divergent.begin(), divergent.end()) - divergent.begin());
}

/// Prints columns of text side by side.
void print_beside(const std::vector<std::vector<std::string>>& columns) {
  std::vector<std::string> rows;
  std::size_t width = 0;
  for (const auto& column : columns) {
    rows.resize(std::max(rows.size(), column.size()));
    std::size_t widest = 0;
    for (std::size_t i = 0; i < column.size(); ++i) {
      rows[i] = fmt::format("{:<{}}{}", rows[i], width, column[i]);
      widest = std::max(widest, rows[i].size());
    }
    width = widest + 3;
  }
  fmt::print("{}\n\n", fmt::join(rows, "\n"));
}

}  // namespace

Json profile_functions(const Request& request) {
  Json rows = Json::array();
  Json branches = Json::array();
  for (const Function* function : request.functions) {
    for (const Tier tier : request.tiers) {
      const kernels::Kernel kernel = emulated(*function, tier);
      if (kernel == nullptr) {
        continue;
      }
      const Profile profile;
      Workload workload(*function, request.inputs);
      workload.run(kernel);
      const Json names = {{"function", function->name}, {"tier", name_of(tier)}};
      Json& row = rows.emplace_back(names);
      row["slots"] = static_cast<double>(profile.counts().slots()) / warps;
      for (int unit = 0; unit < lockstep::unit_count; ++unit) {
        row[lockstep::unit_names[unit]] =
            static_cast<double>(profile.counts().slots_by_unit[unit]) / warps;
      }
      row["lane_efficiency"] = profile.counts().lane_efficiency();
      for (const auto& [site, branch] : profile.branches()) {
        if (branch.diverged != 0) {
          branches.emplace_back(names).update(
              {{"line", fmt::format("{}:{}", short_path(site.first), site.second)},
               {"reached", branch.reached},
               {"diverged", branch.diverged}});
        }
      }
    }
  }
  if (rows.empty()) {
    throw verify::UsageError("none of these functions has a legacy form");
  }
  std::vector<Column> columns = {
      {"function", "function"}, {"tier", "tier"}, {"slots", "slots", "{:.1f}"}};
  for (const char* unit : lockstep::unit_names) {
    columns.push_back({unit, unit, "{:.1f}"});
  }
  columns.push_back({"lane_efficiency", "lanes", "{:.2f}"});
  fmt::print("Issue slots a warp and lane efficiency, on {} inputs\n\n{}\n",
             name_of(request.inputs), as_table(columns, rows));
  columns.resize(2);
  columns.insert(columns.end(), {{"line", "divergent branch"},
                                 {"reached", "reached", "{:.0f}"},
                                 {"diverged", "diverged", "{:.0f}"}});
  fmt::print("{}", branches.empty() ? "No branch diverged.\n" : as_table(columns, branches));
  return {{"results", rows}, {"divergent_branches", branches}};
}

Json trace_functions(const Request& request) {
  // The baseline is always drawn beside the new function.
  std::vector<Tier> tiers = request.tiers;
  if (tiers == std::vector{Tier::legacy}) {
    tiers.push_back(Tier::precise);
  }
  Json traces = Json::array();
  for (const Function* function : request.functions) {
    const Workload workload(*function, request.inputs);
    fmt::print(
        "{} on the most divergent of {} warps of {} inputs.\nA # is an active lane, and the number "
        "is issue slots.\n\n",
        function->name, warps, name_of(request.inputs));
    std::size_t first = 0;
    std::vector<std::vector<std::string>> columns;
    for (const Tier tier : tiers) {
      const kernels::Kernel kernel = emulated(*function, tier);
      if (kernel == nullptr) {
        throw verify::UsageError(fmt::format("{} has no {} form", function->name, name_of(tier)));
      }
      first = columns.empty() ? most_divergent_warp(kernel, workload) : first;
      Profile profile;
      run_warp(kernel, workload, first);
      columns.push_back(lines_of(
          fmt::format("{}: {} slots, {:.0f}% of lanes\n{}", name_of(tier), profile.counts().slots(),
                      100 * profile.counts().lane_efficiency(), profile.trace())));
      Json steps = Json::array();
      for (const Profile::Step& step : profile.steps()) {
        steps.push_back({{"active", static_cast<std::uint32_t>(step.active)},
                         {"slots", step.slots},
                         {"splits_at", step.branch}});
      }
      traces.push_back({{"function", function->name}, {"tier", name_of(tier)}, {"steps", steps}});
    }
    print_beside(columns);
  }
  return {{"results", traces}};
}

}  // namespace simt_math::bench
