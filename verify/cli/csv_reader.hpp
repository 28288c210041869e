// Splits the text of an --inputs file into lines, comments and fields.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace simt_math::verify {

using Fields = std::vector<std::string>;

struct CsvLine {
  /// From 1.
  std::size_t number = 0;
  /// Without the line terminator and the comment.
  std::string content;
  /// Without the leading `#` or `//`.
  std::string comment;

  /// Whether `content` has more than whitespace and delimiters.
  [[nodiscard]] bool has_fields() const;
};

/// Iterates over lines that end in LF, CRLF or CR. A copy resumes at the same position.
class CsvLineReader {
 public:
  /// `text` must outlive the reader. A UTF-8 byte order mark is skipped.
  explicit CsvLineReader(std::string_view text) : remaining_(text) {}

  /// Returns nothing at the end of the text.
  std::optional<CsvLine> read_line();

 private:
  std::string_view remaining_;
  std::size_t line_count_ = 0;
};

/// Returns `preferred` if `content` has it outside quotes; otherwise the first of semicolon, tab,
/// comma and space that it has. So a decimal comma beside another delimiter stays in its field.
char detect_delimiter(std::string_view content, std::optional<char> preferred = {});

/// Returns trimmed, unquoted fields. Consecutive spaces are one delimiter; any other delimiter
/// repeats around an empty field.
Fields split_fields(std::string_view content, char delimiter);

}  // namespace simt_math::verify
