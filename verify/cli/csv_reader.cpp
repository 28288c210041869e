#include "verify/cli/csv_reader.hpp"

#include <csv.h>

#include <algorithm>
#include <cctype>
#include <new>

#include "verify/sweep/numbers.hpp"

namespace simt_math::verify {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string_view trim_whitespace(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Replaces no-break spaces with spaces, except between digits, where they group thousands.
std::string replace_no_break_spaces(std::string line) {
  constexpr std::string_view no_break_space = "\u00A0";
  for (std::size_t i = line.find(no_break_space); i != npos; i = line.find(no_break_space, i + 1)) {
    if (i == 0 || !is_digit(line[i - 1]) || !is_digit(line[i + no_break_space.size()])) {
      line.replace(i, no_break_space.size(), "  ");
    }
  }
  return line;
}

/// Whether `text`, which starts with '#', starts with a spreadsheet's error value in any language:
/// ########, #N/A, #NV, #DIV/0!, #Name? and the like. A word that prose follows is a comment.
bool starts_with_cell_error(std::string_view text) {
  constexpr std::size_t maximum_token_size = 256;
  const auto get_token = [](std::string_view from) {
    from = from.substr(0, maximum_token_size);
    return from.substr(0, from.find_first_of(" \t,;"));
  };
  const std::string_view token = get_token(text);
  text.remove_prefix(token.size());
  const std::string next(
      get_token(text.substr(std::min(text.find_first_not_of(' '), text.size()))));
  if (token.size() < 2 || !(next.empty() || next[0] == '#' || has_number_syntax(next))) {
    return false;
  }
  if (token.find_first_not_of('#') == npos || token == "#Error") {
    return true;
  }
  const auto first = static_cast<unsigned char>(token[1]);
  const bool has_lower_case = token.find_first_of("abcdefghijklmnopqrstuvwxyz:") != npos;
  return token.size() > 2 && (std::isupper(first) != 0 || first >= 0x80) &&
         (!has_lower_case || token.back() == '!' || token.back() == '?');
}

bool starts_comment(std::string_view line, std::size_t index, bool follows_content) {
  if (line[index] != '#') {
    return line.substr(index, 2) == "//";
  }
  const char previous = follows_content ? line[index - 1] : '\0';
  const unsigned char next = index + 1 < line.size() ? line[index + 1] : ' ';
  // MSVC prints infinity as 1.#INF or, in some locales, 1,#INF.
  if (previous == '#' || (previous == '.' && next != ' ') ||
      (previous == ',' && std::isupper(next) != 0)) {
    return false;
  }
  // A comment after content cannot hide a row: any argument that it covers is reported missing.
  return previous == ' ' || !starts_with_cell_error(line.substr(index));
}

std::size_t find_comment(std::string_view line) {
  const std::size_t content_start = line.find_first_not_of(" \t");
  bool is_quoted = false;
  for (std::size_t i = content_start; i < line.size(); ++i) {
    is_quoted ^= line[i] == '"';
    if (!is_quoted && starts_comment(line, i, i > content_start)) {
      return i;
    }
  }
  return line.size();
}

bool contains_unquoted(std::string_view content, std::string_view pattern) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < content.size(); ++i) {
    is_quoted ^= content[i] == '"';
    if (!is_quoted && content.substr(i, pattern.size()) == pattern) {
      return true;
    }
  }
  return false;
}

void append_field(void* data, std::size_t size, void* fields) {
  std::string_view field = trim_whitespace({static_cast<const char*>(data), size});
  // Single quotes, or the apostrophe that marks a spreadsheet's cell as text.
  if (field.size() > 1 && field.front() == '\'') {
    field = field.substr(1, field.size() - (field.back() == '\'' ? 2 : 1));
  }
  static_cast<Fields*>(fields)->emplace_back(field);
}

}  // namespace

bool CsvLine::has_fields() const { return content.find_first_not_of(" \t,;") != npos; }

std::optional<CsvLine> CsvLineReader::read_line() {
  if (remaining_.empty()) {
    return std::nullopt;
  }
  std::string_view raw = remaining_.substr(0, remaining_.find_first_of("\r\n"));
  remaining_.remove_prefix(raw.size());
  remaining_.remove_prefix(remaining_.substr(0, 2) == "\r\n" ? 2 : remaining_.empty() ? 0 : 1);
  // On any line, because files may have been concatenated.
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (raw.substr(0, byte_order_mark.size()) == byte_order_mark) {
    raw.remove_prefix(byte_order_mark.size());
  }
  const std::string line = replace_no_break_spaces(std::string(raw));
  const std::size_t comment_start = find_comment(line);
  return CsvLine{++line_count_, line.substr(0, comment_start),
                 line.substr(std::min(line.find_first_not_of("#/", comment_start), line.size()))};
}

char detect_delimiter(std::string_view content, std::optional<char> preferred) {
  if (preferred && *preferred != ' ' && contains_unquoted(content, {&*preferred, 1})) {
    return *preferred;
  }
  const auto contains = [trimmed = trim_whitespace(content)](std::string_view pattern) {
    return contains_unquoted(trimmed, pattern);
  };
  return contains(";")                        ? ';'
         : contains("\t") && !contains(",\t") ? '\t'
         : contains(",")                      ? ','
                                              : ' ';
}

Fields split_fields(std::string_view content, char delimiter) {
  std::string collapsed;
  if (delimiter == ' ') {
    collapsed = trim_whitespace(content);
    collapsed.erase(std::unique(collapsed.begin(), collapsed.end(),
                                [](char a, char b) { return a == ' ' && b == ' '; }),
                    collapsed.end());
    content = collapsed;
  }
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  // The default increment of 128 bytes would reallocate a long field in quadratic time.
  csv_set_blk_size(&parser, content.size() + 1);
  Fields fields;
  const bool is_complete = csv_parse(&parser, content.data(), content.size(), append_field, nullptr,
                                     &fields) == content.size();
  csv_fini(&parser, append_field, nullptr, &fields);
  csv_free(&parser);
  if (!is_complete) {
    throw std::bad_alloc();  // the only error outside libcsv's strict mode
  }
  return fields;
}

}  // namespace simt_math::verify
