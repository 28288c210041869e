// What is being checked, and against what.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "float_mode.hpp"
#include "judge.hpp"

namespace simt_math::verify {

/// Whose code a subject is. What does not apply is empty.
struct Origin {
  // One of the project's own
  std::string tier = {};
  std::string backend = {};
  bool fast_math = false;
  /// Which of the emulator's approximations err, and which way.
  std::string pushes = {};
  // Someone else's
  std::string library = {};
  std::string source = {};
  std::string compile_command = {};
  std::string symbol = {};
  std::string signature = {};
  /// "half" or "bfloat16".
  std::string format = {};
  /// `FloatMode::description` of the mode that it runs in.
  std::string mode = {};
  /// Changes with the verifier, the subject and every library that they load.
  std::string fingerprint = {};

  /// A few words that tell it from the others in a report.
  [[nodiscard]] std::string label() const;
};

/// results[i] = f(arguments[0][i], ...). Called from several threads at once.
using Run = std::function<void(const float* const* arguments, float* results, std::size_t count)>;

/// Whether `result` is acceptable although the reference gives `exact`.
using ResultPredicate = bool (*)(const Arguments& arguments, float result, double exact);

class Screening;

struct Subject {
  std::string function;
  int arity = 1;
  Reference reference;
  Rules rules;
  /// For a search: where each argument usually lies, and which one is a whole number, if any.
  std::array<Interval, max_arity> typical = {};
  int integer_axis = -1;
  /// A search may sweep one argument beside a fixed other. Exact operations have too many steps.
  bool follows_lines = false;

  Run run = {};
  /// Each call of `run` starts in this mode, and whatever mode it leaves is undone.
  FloatMode mode = FloatMode::standard();
  Origin origin = {};
  /// For a subject on a device: runs a whole span there.
  std::function<std::shared_ptr<Screening>(const Line& line, Span span)> screen = {};
  /// `run` is the subject's own loop, so its tails, alignments and bounds are checked too.
  bool is_array = false;
  /// Accepts the results that C permits besides the reference's. They have no error.
  ResultPredicate is_permitted = nullptr;

  /// One input, alone in its vector.
  [[nodiscard]] float operator()(const Arguments& arguments) const;

  [[nodiscard]] Case judge(const Arguments& arguments, float result,
                           ErrorPrecision precision = ErrorPrecision::full) const;
  [[nodiscard]] bool allows_result(const Arguments& arguments, float result) const {
    return rules.allows(judge(arguments, result, ErrorPrecision::verdict).error);
  }
};

}  // namespace simt_math::verify
