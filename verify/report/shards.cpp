#include "verify/report/shards.hpp"

#include <fmt/format.h>

#include "verify/report/json.hpp"

namespace simt_math::verify {

void ShardMerge::expect_same_run(const std::string& file,
                                 const std::vector<Result>& results) const {
  const auto refuse = [&](const std::string& how) {
    throw UsageError(
        fmt::format("'{}' and '{}' are not shards of one run: {}", first_file_, file, how));
  };
  if (results.size() != merged_.size()) {
    refuse(fmt::format("they hold {} and {} checks", merged_.size(), results.size()));
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    const std::uint32_t count = results[i].options.shard.count;
    if (count != merged_[i].options.shard.count) {
      refuse(fmt::format("one is of {} shards, the other of {}", merged_[i].options.shard.count,
                         count));
    }
    const Json expected = request_json(merged_[i]);
    const Json given = request_json(results[i]);
    for (const auto& [key, value] : expected.items()) {
      if (given[key] != value) {
        refuse(key == "fingerprint"
                   ? "they come from different builds of simt-ulp or of the function"
                   : fmt::format("{} is {} and {}", key, compact(value), compact(given[key])));
      }
    }
  }
}

void ShardMerge::add(const std::string& file, const std::vector<Result>& results) {
  if (results.empty()) {
    throw UsageError(fmt::format("'{}' holds no checks", file));
  }
  const Shard shard = results[0].options.shard;
  for (const Result& result : results) {
    if (result.options.shard.index != shard.index || result.options.shard.count != shard.count) {
      throw UsageError(fmt::format("'{}' mixes shard {}/{} with shard {}/{}", file, shard.index,
                                   shard.count, result.options.shard.index,
                                   result.options.shard.count));
    }
  }
  if (merged_.empty()) {
    first_file_ = file;
    merged_ = results;
  } else {
    expect_same_run(file, results);
    for (std::size_t i = 0; i < results.size(); ++i) {
      merged_[i].findings.merge(results[i].findings);
      merged_[i].seconds += results[i].seconds;
    }
  }
  if (const auto [earlier, is_new] = file_of_shard_.emplace(shard.index, file); !is_new) {
    throw UsageError(fmt::format("shard {}/{} is repeated: '{}' and '{}'", shard.index, shard.count,
                                 earlier->second, file));
  }
}

std::vector<Result> ShardMerge::finish() const {
  const std::uint32_t count = merged_.at(0).options.shard.count;
  constexpr std::size_t most_named = 20;
  std::vector<std::uint32_t> missing;
  for (std::uint32_t i = 0; i < count && missing.size() < most_named; ++i) {
    if (file_of_shard_.count(i + 1) == 0) {
      missing.push_back(i + 1);
    }
  }
  if (!missing.empty()) {
    const std::size_t all = count - file_of_shard_.size();
    throw UsageError(fmt::format("missing {} of {} shards: {}{}", all, count,
                                 fmt::join(missing, ", "), all > most_named ? ", ..." : ""));
  }
  std::vector<Result> whole = merged_;
  for (Result& result : whole) {
    result.options.shard = {};
  }
  return whole;
}

}  // namespace simt_math::verify
