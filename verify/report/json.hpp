// One result as JSON and back, with nothing lost. docs/reports.md has the format.
#pragma once

#include <nlohmann/json.hpp>

#include "verify/report/result.hpp"

namespace simt_math::verify {

using Json = nlohmann::ordered_json;

/// What was asked, but for the shard. Results with equal requests are of the same check.
Json request_json(const Result& result);

/// Throws if `text` is malformed, or nested deeply enough to overflow the stack later.
Json parse_json(const std::string& text);

Json result_json(const Result& result);
/// Throws if a key is missing or malformed.
Result result_from(const Json& json);

Json case_json(const Case& judged, int arity);
Json stretches_json(const std::vector<Stretch>& stretches);

/// On one line. A path that is no UTF-8 gets replacement characters.
inline std::string compact(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace simt_math::verify
