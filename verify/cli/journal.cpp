// One line of JSON a check.
#include "verify/cli/journal.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>

#include "verify/report/json.hpp"

namespace simt_math::verify {
namespace {

std::string key_of(const Result& result) {
  const Shard shard = result.options.shard;
  return fmt::format("{}{}/{}", compact(request_json(result)), shard.index, shard.count);
}

}  // namespace

Journal::Journal(std::string path) : path_(std::move(path)) {
  std::ifstream file(path_);
  for (std::string line; std::getline(file, line);) {
    try {
      Result result = result_from(parse_json(line));
      finished_.emplace(key_of(result), std::move(result));
    } catch (const std::exception&) {
      continue;  // the interruption cut this line short, so its check runs again
    }
  }
}

std::optional<Result> Journal::find(const Result& asked) const {
  const auto found = finished_.find(key_of(asked));
  return found == finished_.end() ? std::nullopt : std::optional(found->second);
}

void Journal::add(const Result& result) {
  if (!path_.empty() &&
      !(std::ofstream(path_, std::ios::app) << '\n'
                                            << compact(result_json(result)) << std::flush)) {
    throw UsageError(fmt::format("cannot write '{}': {}", path_, std::strerror(errno)));
  }
}

void Journal::remove() const { std::remove(path_.c_str()); }

}  // namespace simt_math::verify
