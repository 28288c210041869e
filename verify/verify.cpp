#include "verify/verify.hpp"

#include <fmt/format.h>

#include "verify/catalog/functions.hpp"
#include "verify/catalog/permitted_results.hpp"

namespace simt_math::verify {
namespace {

/// `listed_name` is empty for a function with its own reference.
Subject completed(Subject subject, std::string_view listed_name, bool arity_fits, int arity,
                  Run run) {
  if (!arity_fits) {
    throw UsageError(fmt::format("the reference of {} does not take {} argument{}",
                                 subject.function, arity, arity == 1 ? "" : "s"));
  }
  subject.rules.strict = false;
  subject.is_permitted = find_permitted_results(listed_name, arity);
  subject.run = std::move(run);
  subject.is_array = true;
  subject.mode = FloatMode::current();
  return subject;
}

}  // namespace

Subject subject_of_run(std::string_view function, int arity, Run run) {
  // The list is made on first use, and its bounds must not be rounded in the caller's mode.
  const Function& listed = [&]() -> const Function& {
    const InMode in(FloatMode::standard());
    return find_function(function);
  }();
  return completed(listed.subject(), listed.name, listed.arity() == arity, arity, std::move(run));
}

Subject subject_of_run(std::string_view name, MpfrFunction reference, int arity, Run run) {
  Subject subject{std::string(name), arity, {reference}, {}};
  subject.reference.precision = 128;
  subject.typical.fill({-10, 10});
  return completed(std::move(subject), "", reference.takes(arity), arity, std::move(run));
}

}  // namespace simt_math::verify
