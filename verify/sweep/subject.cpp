#include "verify/sweep/subject.hpp"

#include <fmt/format.h>

#include "verify/sweep/batch.hpp"

namespace simt_math::verify {

std::string Origin::label() const {
  if (tier.empty()) {
    const std::string& file = library.empty() ? source : library;
    return (file.empty() ? symbol : fmt::format("{} in {}", symbol, file)) +
           (backend.empty() ? "" : ", ") + backend;
  }
  return fmt::format("{} tier, {}{}{}{}{}{}", tier, format, format.empty() ? "" : ", ", backend,
                     fast_math ? ", fast-math" : "", pushes.empty() ? "" : ", ", pushes);
}

Case Subject::judge(const Arguments& arguments, float result, ErrorPrecision precision) const {
  const Case judged = judge_case(reference, rules, arity, arguments, result, precision);
  if (is_permitted != nullptr && is_permitted(arguments, result, judged.exact)) {
    Case permitted{arguments, result, judged.exact};
    permitted.correctly_rounded = true;
    return permitted;
  }
  return judged;
}

float Subject::operator()(const Arguments& arguments) const {
  Batch batch;
  batch.assign(&arguments, 1);
  batch.run(*this);
  return batch.results[0];
}

}  // namespace simt_math::verify
