// Inputs as people type them: on the command line, and in the file of --inputs.
#pragma once

#include <string>
#include <vector>

#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// One word an argument. Throws UsageError if there are too few or too many, or one is no number.
Arguments parse_arguments(const Subject& subject, const std::vector<std::string>& words);

struct ListedInputs {
  std::vector<Arguments> cases;
  /// Says which line was read as a header, if that line does not name the parameters.
  std::string header_notice;
};

/// Parses the format of docs/listed-inputs.md. Throws UsageError with `file`, the number of the
/// first malformed or ambiguous line, and the cause.
ListedInputs parse_cases(const Subject& subject, const std::string& text, const std::string& file);

}  // namespace simt_math::verify
