#include "verify/cli/column_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace simt_math::verify {
namespace {

constexpr std::size_t npos = std::string::npos;

/// One name for each parameter, in argument order.
using ParameterNames = std::vector<std::string>;

/// Whether `word` is one of the space-separated words of `list`.
bool is_listed(const std::string& word, std::string_view list) {
  return !word.empty() && fmt::format(" {} ", list).find(" " + word + " ") != npos;
}

/// Splits at ASCII punctuation and spaces, and converts to lower case.
std::vector<std::string> split_words(const std::string& text) {
  std::vector<std::string> words(1);
  for (const unsigned char c : text) {
    if (std::isalnum(c) != 0 || c >= 0x80) {
      words.back() += static_cast<char>(std::tolower(c));
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  words.resize(words.size() - (words.back().empty() ? 1 : 0));
  return words;
}

bool has_listed_word(const std::string& text, std::string_view list) {
  const std::vector<std::string> words = split_words(text);
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return is_listed(word, list); });
}

/// Removes a trailing unit, as in "x (rad)" or "x[m/s]".
std::string remove_unit(const std::string& name) {
  const std::size_t open = name.find_first_of("([");
  const bool has_unit =
      open != npos && open > 0 && name.find_first_of(")]") == name.size() - 1 &&
      (std::isalpha(static_cast<unsigned char>(name[open + 1])) != 0 || name[open - 1] == ' ');
  return has_unit ? name.substr(0, open) : name;
}

/// Removes case, punctuation and any unit. A leading sign stays, so that "-x" is not "x".
std::string normalize_name(const std::string& name) {
  return fmt::format("{}{}", name.rfind('-', 0) == 0 ? "-" : "",
                     fmt::join(split_words(remove_unit(name)), ""));
}

Fields normalize_names(Fields header) {
  std::transform(header.begin(), header.end(), header.begin(), normalize_name);
  return header;
}

/// The accepted spellings of the parameter list, in order of precedence. The first is C's.
std::vector<ParameterNames> list_parameter_names(const Subject& subject) {
  struct Entry {
    std::string_view functions;
    std::string_view spellings;
  };
  static constexpr std::array entries = {
      Entry{"atan2f atan2pif", "y,x"},
      Entry{"powf", "x,y base,exponent base,exp base,power x,exponent x,power x,p x,n"},
      Entry{"ldexpf scalbnf scalblnf", "x,n x,exp x,exponent x,e x,i x,k x,y"},
      Entry{"jnf ynf", "n,x order,x"},
      Entry{"clampf", "x,low,high x,lo,hi x,min,max x,lower,upper value,low,high value,min,max"},
      Entry{"fdividef fmodf remainderf remquof", "x,y numerator,denominator dividend,divisor"},
      Entry{"copysignf", "x,y magnitude,sign mag,sgn x,sign"},
      Entry{"nextafterf", "x,y from,to"}};
  const std::string function = subject.function.substr(0, subject.function.find('.'));
  const auto* const entry = std::find_if(entries.begin(), entries.end(), [&](const Entry& each) {
    return is_listed(function, each.functions);
  });
  std::string spellings(subject.arity == 1       ? "x input in argument arg angle theta value"
                        : entry != entries.end() ? entry->spellings
                                                 : "x,y,z,w");
  if (subject.arity > 1) {
    spellings += " a,b,c,d";
    for (const char* stem : {"x", "arg", "argument", "input", "in"}) {
      spellings += fmt::format(" {0}0,{0}1,{0}2,{0}3 {0}1,{0}2,{0}3,{0}4", stem);
    }
  }
  std::vector<ParameterNames> lists;
  for (const std::string& spelling : split_fields(spellings, ' ')) {
    lists.push_back(split_fields(spelling, ','));
    lists.back().resize(subject.arity);
  }
  return lists;
}

/// Whether a column is unnamed, or its name marks a result or a label.
bool is_non_argument(const Subject& subject, const std::string& name) {
  const std::string function = subject.function.substr(0, subject.function.find('.'));
  const std::string normalized = normalize_name(name);
  const bool is_call = name.find("(x") != npos || name.find("(y") != npos;
  return normalized.empty() || is_call || normalized == function || normalized + "f" == function ||
         has_listed_word(name,
                         "expected expect want wanted got actual result results res answer output "
                         "outputs out ref reference exact golden correct ulp ulps error err diff "
                         "tolerance tol id idx index no nr row line unnamed case test name label "
                         "note notes comment comments description flags");
}

std::optional<ColumnIndices> find_columns(const Fields& names, const ParameterNames& parameters) {
  ColumnIndices columns;
  for (const std::string& parameter : parameters) {
    const auto found = std::find(names.begin(), names.end(), parameter);
    if (found == names.end()) {
      return std::nullopt;
    }
    columns.push_back(static_cast<std::size_t>(found - names.begin()));
  }
  for (const std::string& parameter : parameters) {
    if (std::count(names.begin(), names.end(), parameter) > 1) {
      throw UsageError(fmt::format("the header has more than one column '{}'", parameter));
    }
  }
  return columns;
}

/// Matches parameter names that share a prefix and a suffix, as in "dx, dy" or "x_in, y_in".
std::optional<ColumnIndices> find_affixed_columns(const Fields& names,
                                                  const ParameterNames& parameters) {
  const std::string& first = parameters[0];
  for (const std::string& name : names) {
    for (std::size_t i = name.find(first); i != npos; i = name.find(first, i + 1)) {
      ParameterNames affixed;
      for (const std::string& parameter : parameters) {
        affixed.push_back(std::string(name).replace(i, first.size(), parameter));
      }
      if (auto columns = find_columns(names, affixed)) {
        return columns;
      }
    }
  }
  return std::nullopt;
}

/// Whether `name` is, or has as a word, a parameter's name for an index other than `index`.
bool names_other_parameter(const std::vector<ParameterNames>& lists, const std::string& name,
                           std::size_t index) {
  return std::any_of(lists.begin(), lists.end(), [&](const ParameterNames& parameters) {
    for (std::size_t other = 0; other < parameters.size(); ++other) {
      if (other != index && has_listed_word(name, parameters[other])) {
        return true;
      }
    }
    return false;
  });
}

bool is_plausible_name(const std::string& field, bool is_only_field) {
  const std::string name = remove_unit(field);
  const auto first = static_cast<unsigned char>(name[0]);
  // UTF-8 sequences that start with C2, E2 or EF encode symbols and full-width digits.
  const bool starts_with_letter =
      std::isalpha(first) != 0 || (first > 0xC2 && first < 0xEF && first != 0xE2);
  const std::vector<std::string> words = split_words(name);
  const auto resembles_value = [&](const std::string& word) {
    const auto digit_count = static_cast<std::size_t>(
        std::count_if(word.begin(), word.end(), [](char c) { return c >= '0' && c <= '9'; }));
    return digit_count > 2 || (is_only_field && digit_count == word.size()) ||
           (word.size() >= 4 && word.find_first_not_of("0123456789abcdef") == npos);
  };
  return starts_with_letter && name.find_first_of("!\"#$%&'()*+,./:;<=>?@[\\]^`{|}~") == npos &&
         name.rfind("M_", 0) != 0 && std::none_of(words.begin(), words.end(), resembles_value) &&
         !has_listed_word(field,
                          "pi π tau e ln2 ln10 sqrt2 inf infinity infinite nan nanq nans qnan snan "
                          "flt dbl cudart max min maximum minimum maxfloat fltmax fltmin realmax "
                          "realmin largest smallest lowest huge tiny eps epsilon denorm denormal "
                          "subnormal zero one two three four five six seven eight nine ten half "
                          "minus true false na null nil none missing undefined unknown overflow "
                          "underflow");
}

}  // namespace

std::string format_parameter_names(const Subject& subject) {
  return fmt::format("{}", fmt::join(list_parameter_names(subject)[0], ", "));
}

std::optional<ColumnIndices> match_columns_by_name(const Subject& subject, const Fields& header) {
  const Fields names = normalize_names(header);
  for (const ParameterNames& parameters : list_parameter_names(subject)) {
    if (auto columns = find_columns(names, parameters)) {
      // Beside an unknown name, "value" may be the function's value.
      const auto is_candidate = [&](const auto& name) { return !is_non_argument(subject, name); };
      const bool is_ambiguous = parameters == ParameterNames{"value"} &&
                                std::count_if(header.begin(), header.end(), is_candidate) > 1;
      return is_ambiguous ? std::nullopt : columns;
    }
  }
  return std::nullopt;
}

ColumnIndices match_columns_by_position(const Subject& subject, const Fields& header) {
  const std::vector<ParameterNames> lists = list_parameter_names(subject);
  ColumnIndices columns;
  Fields candidates(header.size());
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (!is_non_argument(subject, header[i])) {
      columns.push_back(i);
      candidates[i] = normalize_name(header[i]);
    }
  }
  bool is_ambiguous = columns.size() != static_cast<std::size_t>(subject.arity);
  if (!is_ambiguous && subject.arity > 1) {
    if (const auto affixed = find_affixed_columns(candidates, lists[0])) {
      return *affixed;
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
      // If one column has a parameter's name, a column that has none may be a result.
      is_ambiguous = is_ambiguous || candidates[columns[index]] == lists[0][index] ||
                     names_other_parameter(lists, header[columns[index]], index);
    }
  }
  if (is_ambiguous) {
    throw UsageError(
        fmt::format("the header '{:.120}' does not identify the columns of {}({}); use those names",
                    fmt::format("{}", fmt::join(header, ", ")), subject.function,
                    format_parameter_names(subject)));
  }
  return columns;
}

bool names_parameter_and_result(const Subject& subject, const Fields& header) {
  const Fields names = normalize_names(header);
  const ParameterNames parameters = list_parameter_names(subject)[0];
  return std::find_first_of(names.begin(), names.end(), parameters.begin(), parameters.end()) !=
             names.end() &&
         std::any_of(header.begin(), header.end(),
                     [&](const std::string& name) { return is_non_argument(subject, name); });
}

bool is_plausible_header(const Fields& fields) {
  return std::all_of(fields.begin(), fields.end(), [&](const std::string& field) {
    return field.empty() ? fields.size() > 1 : is_plausible_name(field, fields.size() == 1);
  });
}

bool is_hexadecimal_column(const std::string& name) {
  return has_listed_word(name, "bits hex hexadecimal u32 uint32");
}

}  // namespace simt_math::verify
