// `simt-bench peers`: each tier against the other libraries' entries of the same accuracy class.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/commands.hpp"
#include "bench/limit.hpp"
#include "bench/peers.hpp"
#include "bench/peers_report.hpp"
#include "verify/cli/files.hpp"

namespace simt_math::bench {
namespace {

using verify::Tier;

/// One of our backends and its peers.
class Field {
 public:
  Field(const verify::Backend& backend, Race& race, Json& missing)
      : backend_(backend), rate_(backend, race) {
    const std::string_view name = backend.name;
    if (name != "avx512" && name != "avx2" && name != "scalar") {
      throw verify::UsageError(
          fmt::format("peers race on avx512, avx2 or scalar, not on {}", name));
    }
    build_ = name == "scalar" ? scalar_build_with_fma() : backend.strict;
    lanes_ = name == "scalar" ? 1 : name == "avx2" ? 8 : 16;
    for (const Peer& peer : lanes_ == 1 ? std::vector{c_library()} : vector_peers(lanes_)) {
      if (peer.absence().empty()) {
        peers_.push_back(peer);
      } else {
        missing[peer.name()] = peer.absence();
      }
    }
  }

  void enter(const Function& function, Tier tier, Race& race) {
    const kernels::Kernel ours = build_.find(function, tier);
    const double operations = operations_an_element(ours, function);
    for (const Inputs inputs : all_inputs) {
      Heat& heat = heats_.emplace_back(
          Heat{&function, tier, inputs, operations, &race.enter(ours, function, inputs)});
      for (const Peer& peer : peers_) {
        const kernels::Kernel composed = peer.compose(function, tier);
        heat.is_composed |= composed != nullptr;
        heat.theirs.push_back(&race.enter(
            composed != nullptr ? composed : peer.find(function, tier), function, inputs));
      }
    }
  }

  /// Once the race has run.
  void add_rows(Json& rows) const {
    for (const Heat& heat : heats_) {
      Json row = {{"backend", backend_.name},
                  {"function", heat.function->name},
                  {"tier", name_of(heat.tier)},
                  {"inputs", name_of(heat.inputs)},
                  {"composed", heat.is_composed},
                  {"votes", heat.function->promises.has_vote},
                  {"ns", *heat.ours},
                  {"operations", heat.operations * lanes_},
                  {"limit_ns", rate_.nanoseconds_for(heat.operations)}};
      double fastest = std::nan("");
      for (std::size_t i = 0; i < peers_.size(); ++i) {
        row[peers_[i].name() + "_ns"] = *heat.theirs[i];
        fastest = std::fmin(fastest, *heat.theirs[i]);
        if (*heat.theirs[i] == fastest) {
          row["fastest"] = peers_[i].name();
        }
      }
      row["ratio"] = fastest / *heat.ours;
      rows.push_back(row);
    }
  }

 private:
  struct Heat {
    const Function* function;
    Tier tier;
    Inputs inputs;
    double operations;
    const double* ours;
    std::vector<const double*> theirs = {};
    bool is_composed = false;
  };

  const verify::Backend& backend_;
  IssueRate rate_;
  verify::Build build_;
  int lanes_ = 1;
  std::vector<Peer> peers_;
  std::vector<Heat> heats_;
};

std::vector<const verify::Backend*> raced_backends(const Request& request) {
  if (request.names_backend) {
    return {request.backend};
  }
  std::vector<const verify::Backend*> found;
  for (const verify::Backend& backend : verify::backends()) {
    if (backend.runs_here &&
        (backend.name == "avx512" || backend.name == "avx2" || backend.name == "scalar")) {
      found.insert(found.begin(), &backend);
    }
  }
  return found;
}

}  // namespace

Json compare_peers(const Request& request) {
  const verify::ReportFile page(request.markdown);
  Race race;
  Json missing = Json::object();
  std::deque<Field> fields;
  for (const verify::Backend* backend : raced_backends(request)) {
    Field& field = fields.emplace_back(*backend, race, missing);
    for (const Tier tier : {Tier::precise, Tier::fast}) {
      for (const Function* function : request.functions) {
        if (is_raced(*function)) {
          field.enter(*function, tier, race);
        }
      }
    }
  }
  race.run(request.repetitions);

  Json rows = Json::array();
  for (const Field& field : fields) {
    field.add_rows(rows);
  }
  if (rows.empty()) {
    throw verify::UsageError(
        "peers race the inexact functions from one or two floats to one, and none is named");
  }
  for (const auto& [name, why] : missing.items()) {
    fmt::print("{} is not installed ({}); `tools/run peers` fetches it\n", name,
               why.get<std::string>());
  }
  const Json means = peer_means(rows);
  const std::string text = peers_page(rows, means);
  fmt::print("{}", text);
  page.write(text);
  return {{"missing_peers", missing}, {"results", rows}, {"means", means}};
}

}  // namespace simt_math::bench
