#include "verify/cli/program.hpp"

#include <fmt/format.h>

#include "verify/cli/file_options.hpp"
#include "verify/cli/files.hpp"
#include "verify/sweep/numbers.hpp"

namespace simt_math::verify {
namespace {

/// Parses an option's text with `parse`, and rewrites it in `format`, which CLI11 reads as decimal.
template <class T>
CLI::Validator make_number_transform(T (*parse)(const std::string&), double low, double high,
                                     const char* format) {
  const auto transform = [=](std::string& text) -> std::string {
    try {
      const T value = parse(text);
      if (!(value >= low && value <= high)) {
        return fmt::format("'{}' is not a number from {:g} to {:g}", text, low, high);
      }
      text = fmt::format(fmt::runtime(format), value);
      return "";
    } catch (const UsageError& error) {
      return error.what();
    }
  };
  return {transform, ""};
}

}  // namespace

int run_program(const char* name, const char* description, int argc, const char* const* argv,
                void (*declare)(CLI::App& app, int& status)) {
  CLI::App app(description, name);
  int status = exit_passed;
  try {
    app.require_subcommand(0, 1);
    declare(app, status);
    // Runs before the command's own callback.
    app.parse_complete_callback([&app] {
      if (app.get_subcommands().empty()) {
        throw UsageError("name a command\n\n" + app.help());
      }
      check_file_options(*app.get_subcommands()[0]);
    });
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      status = app.exit(error) == 0 ? exit_passed : exit_could_not_run;
    }
    flush_standard_output();
  } catch (const std::exception& error) {
    // Not fmt::print, which throws if standard error is unwritable.
    std::fprintf(stderr, "%s: %s\n", name, error.what());
    return exit_could_not_run;
  }
  return status;
}

std::vector<const Function*> find_functions(const std::vector<std::string>& names) {
  std::vector<const Function*> found;
  if (names.empty()) {
    for (const Function& function : functions()) {
      found.push_back(&function);
    }
  }
  for (const std::string& name : names) {
    const std::size_t before = found.size();
    for (const Function& function : functions()) {
      if (function.base_name() == name) {
        found.push_back(&function);
      }
    }
    if (found.size() == before) {
      found.push_back(&find_function(name));
    }
  }
  return found;
}

CLI::Validator between(double low, double high) {
  return make_number_transform(parse_double, low, high, "{}");
}

CLI::Validator integer_between(double low, double high) {
  return make_number_transform(parse_integer, low, high, "{:.0f}");
}

std::string command_line(const CLI::App& command) {
  std::string line = "tools/run ulp " + command.get_name();
  for (const CLI::Option* option : list_given_options(command)) {
    if (option->get_name() != "--json") {
      const bool positional = option->get_positional();
      line += positional ? "" : " " + option->get_name();
      if (option->get_expected_max() != 0) {
        line += fmt::format(" {}", fmt::join(option->results(), positional ? " " : ","));
      }
    }
  }
  return line;
}

}  // namespace simt_math::verify
