#include "verify/cli/listed_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "float/shape.hpp"
#include "verify/cli/column_names.hpp"
#include "verify/sweep/numbers.hpp"

namespace simt_math::verify {
namespace {

/// The header is looked for among this many non-empty lines.
constexpr std::size_t maximum_preamble_size = 64;

struct Row {
  std::size_t line_number = 0;
  char delimiter = ' ';
  Fields fields;

  Row(std::size_t number, const std::string& content, std::optional<char> preferred_delimiter = {})
      : line_number(number),
        delimiter(detect_delimiter(content, preferred_delimiter)),
        fields(split_fields(content, delimiter)) {}

  /// The number of fields, without trailing empty ones.
  [[nodiscard]] std::size_t count_used_fields() const {
    const auto last = std::find_if(fields.rbegin(), fields.rend(),
                                   [](const std::string& field) { return !field.empty(); });
    return static_cast<std::size_t>(fields.rend() - last);
  }
  [[nodiscard]] bool has_number() const {
    return std::any_of(fields.begin(), fields.end(), has_number_syntax);
  }
  [[nodiscard]] bool has_only_numbers() const {
    return has_number() && std::all_of(fields.begin(), fields.end(), [](const std::string& field) {
             return field.empty() || has_number_syntax(field);
           });
  }
  /// Whether this row has a field for each column of `header`, and no value beyond them.
  [[nodiscard]] bool fits_header(const Row& header) const {
    return fields.size() >= header.count_used_fields() &&
           count_used_fields() <= header.count_used_fields();
  }
};

struct Header {
  Row row;
  ColumnIndices columns;
  bool names_parameters = true;
};

/// Parses one file for one function.
class CaseParser {
 public:
  CaseParser(const Subject& subject, const std::string& text) : subject_(subject), text_(text) {}

  /// The line that an exception from `parse_file` refers to.
  [[nodiscard]] std::size_t get_line_number() const { return line_number_; }

  std::vector<Arguments> parse_file() {
    read_preamble();
    header_ = find_header();
    check_title_rows();
    std::vector<Arguments> cases;
    CsvLineReader reader(text_);
    while (const std::optional<CsvLine> line = reader.read_line()) {
      line_number_ = line->number;
      if (line->has_fields() && (!header_ || line->number > header_->row.line_number)) {
        cases.push_back(parse_case(line->content, cases.empty()));
      }
    }
    return cases;
  }

  [[nodiscard]] const std::optional<Header>& get_header() const { return header_; }

 private:
  /// Reads up to and including the first row of numbers.
  void read_preamble() {
    CsvLineReader reader(text_);
    while (rows_.size() < maximum_preamble_size &&
           (rows_.empty() || !rows_.back().has_only_numbers())) {
      const std::optional<CsvLine> line = reader.read_line();
      if (!line) {
        break;
      }
      if (line->has_fields()) {
        rows_.emplace_back(line->number, line->content);
      } else if (rows_.empty() && !line->comment.empty()) {
        comments_.emplace_back(line->number, line->comment);
      }
    }
    // Above a single column, "input value" is one name.
    for (std::size_t i = 0; i + 1 < rows_.size(); ++i) {
      if (rows_[i].delimiter == ' ' && rows_[i + 1].fields.size() == 1 &&
          rows_[i + 1].has_number()) {
        rows_[i].fields = {fmt::format("{}", fmt::join(rows_[i].fields, " "))};
      }
    }
  }

  [[nodiscard]] bool fits_next_row(std::size_t index) const {
    return index + 1 == rows_.size() || rows_[index + 1].fits_header(rows_[index]);
  }

  std::optional<Header> match_by_name(const Row& row) {
    line_number_ = row.line_number;
    const auto columns =
        row.has_number() ? std::nullopt : match_columns_by_name(subject_, row.fields);
    return columns ? std::optional(Header{row, *columns}) : std::nullopt;
  }

  Header match_by_position(const Row& row) {
    line_number_ = row.line_number;
    return {row, match_columns_by_position(subject_, row.fields), false};
  }

  std::optional<Header> find_header() {
    // A title may mention the parameters too, but seldom has as many words as there are columns.
    for (const bool must_fit : {true, false}) {
      for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (auto header = fits_next_row(i) == must_fit ? match_by_name(rows_[i]) : std::nullopt) {
          // A title or a row of group names, such as "Input", may match too.
          const auto below = i + 1 < rows_.size() ? match_by_name(rows_[i + 1]) : std::nullopt;
          return below ? below : header;
        }
      }
    }
    for (std::size_t i = 0; i + 1 < rows_.size(); ++i) {
      const Row& row = rows_[i];
      if (fits_next_row(i) && rows_[i + 1].has_number()) {
        // Without the parameters' names, a title as wide as the table may be the real header.
        const bool is_first = i == 0 || rows_[i - 1].count_used_fields() != row.count_used_fields();
        if (is_first && !row.has_number() && is_plausible_header(row.fields)) {
          return match_by_position(row);
        }
        break;
      }
    }
    return find_commented_header();
  }

  /// NumPy's savetxt and gnuplot's data files have the header in a comment.
  std::optional<Header> find_commented_header() {
    for (auto comment = comments_.rbegin(); comment != comments_.rend(); ++comment) {
      // Prose that mentions a parameter must not make the other fields of a row extra columns.
      if (rows_.empty() || !rows_[0].fits_header(*comment) ||
          (comment->delimiter != rows_[0].delimiter &&
           comment->count_used_fields() != static_cast<std::size_t>(subject_.arity))) {
        continue;
      }
      if (auto header = match_by_name(*comment)) {
        return header;
      }
      if (names_parameter_and_result(subject_, comment->fields)) {
        return match_by_position(*comment);
      }
    }
    return std::nullopt;
  }

  /// Throws if a line above the header is a case, which would otherwise be skipped as a title.
  void check_title_rows() {
    for (const Row& row : rows_) {
      if (header_ && row.line_number < header_->row.line_number && row.fits_header(header_->row) &&
          std::all_of(
              header_->columns.begin(), header_->columns.end(),
              [&](std::size_t column) { return has_number_syntax(row.fields[column]); })) {
        line_number_ = row.line_number;
        throw UsageError(
            fmt::format("a case precedes the header on line {}", header_->row.line_number));
      }
    }
  }

  void check_against_header(const Row& row, const Header& header) const {
    if (row.delimiter == ',' && (header.row.delimiter == ';' || header.row.delimiter == '\t')) {
      throw UsageError(
          fmt::format("a comma is ambiguous, because the header on line {} has another delimiter",
                      header.row.line_number));
    }
    if (!row.fits_header(header.row)) {
      throw UsageError(fmt::format("the field count is {}, but {} in the header on line {}",
                                   row.count_used_fields(), header.row.count_used_fields(),
                                   header.row.line_number));
    }
    for (std::size_t index = 0; index < header.columns.size(); ++index) {
      const std::string& name = header.row.fields[header.columns[index]];
      const std::string& field = row.fields[header.columns[index]];
      if (static_cast<int>(index) != subject_.integer_axis && field.size() > 1 &&
          field.find_first_not_of("0123456789") == std::string::npos &&
          is_hexadecimal_column(name)) {
        throw UsageError(fmt::format(
            "'{:.80}' is ambiguous in column '{:.80}': write a bit pattern as 0x and 8 hex digits",
            field, name));
      }
    }
  }

  [[nodiscard]] Fields select_arguments(const std::string& content) const {
    if (std::count(content.begin(), content.end(), '"') % 2 != 0) {
      throw UsageError("a double quote is not closed on its line");
    }
    const Row row(line_number_, content,
                  header_ ? std::optional(header_->row.delimiter) : std::nullopt);
    Fields arguments;
    const auto select_column = [&](std::size_t column) {
      if (row.fields[column].empty()) {
        throw UsageError(fmt::format("column {} is empty", column + 1));
      }
      arguments.push_back(row.fields[column]);
    };
    if (header_) {
      check_against_header(row, *header_);
      std::for_each(header_->columns.begin(), header_->columns.end(), select_column);
    } else {
      for (std::size_t column = 0; column < std::max<std::size_t>(row.count_used_fields(), 1);
           ++column) {
        select_column(column);
      }
    }
    return arguments;
  }

  [[nodiscard]] Arguments parse_case(const std::string& content, bool is_first) const {
    try {
      return parse_arguments(subject_, select_arguments(content));
    } catch (const UsageError& error) {
      if (header_ || !is_first) {
        throw;
      }
      throw UsageError(fmt::format("{} (a header, if any, must name the column{} {})", error.what(),
                                   subject_.arity == 1 ? "" : "s",
                                   format_parameter_names(subject_)));
    }
  }

  const Subject& subject_;
  const std::string& text_;
  std::size_t line_number_ = 0;
  /// The preamble's lines that have fields, and the comments above the first of those.
  std::vector<Row> rows_;
  std::vector<Row> comments_;
  std::optional<Header> header_;
};

float parse_integer_argument(const std::string& text) {
  const long double value = parse_integer(text);
  if (std::abs(value) > kernels::largest_integer) {
    throw UsageError(
        fmt::format("'{:.80}' is not a whole number within ±{}", text, kernels::largest_integer));
  }
  return static_cast<float>(value);
}

}  // namespace

Arguments parse_arguments(const Subject& subject, const std::vector<std::string>& words) {
  // Values first: a malformed one, such as a quoted "1,5", explains a wrong count.
  Arguments arguments{};
  for (int i = 0; i < subject.arity && static_cast<std::size_t>(i) < words.size(); ++i) {
    arguments[i] =
        i == subject.integer_axis ? parse_integer_argument(words[i]) : parse_float(words[i]);
  }
  if (words.size() != static_cast<std::size_t>(subject.arity)) {
    throw UsageError(fmt::format("{} takes {} argument{}, not {}", subject.function, subject.arity,
                                 subject.arity == 1 ? "" : "s", words.size()));
  }
  return arguments;
}

ListedInputs parse_cases(const Subject& subject, const std::string& text, const std::string& file) {
  if (text.find('\0') != std::string::npos) {
    throw UsageError(fmt::format("'{}' is not plain text; save it as UTF-8", file));
  }
  CaseParser parser(subject, text);
  ListedInputs listed;
  try {
    listed.cases = parser.parse_file();
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}, line {}: {}", file, parser.get_line_number(), error.what()));
  }
  if (listed.cases.empty()) {
    throw UsageError(fmt::format("'{}' lists no inputs", file));
  }
  if (const auto& header = parser.get_header(); header && !header->names_parameters) {
    Fields names;
    for (const std::size_t column : header->columns) {
      names.push_back(header->row.fields[column]);
    }
    listed.header_notice =
        fmt::format("{}, line {}: read as a header, for {}({})", file, header->row.line_number,
                    subject.function, fmt::join(names, ", "));
  }
  return listed;
}

}  // namespace simt_math::verify
