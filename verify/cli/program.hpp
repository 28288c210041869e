// What simt-ulp and simt-bench share: exit statuses, errors and the names of functions.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "verify/catalog/functions.hpp"

namespace simt_math::verify {

inline constexpr int exit_passed = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_could_not_run = 2;

/// Builds a program's commands with `declare`, runs the chosen one, and returns the exit status.
/// A command reports a failed check by setting the status that it is given.
int run_program(const char* name, const char* description, int argc, const char* const* argv,
                void (*declare)(CLI::App& app, int& status));

/// The functions of these names; with no name, all of them. A function with two results gives both.
std::vector<const Function*> find_functions(const std::vector<std::string>& names);

/// For Option::transform: accepts what `parse_double` does, from `low` to `high`, and so not NaN.
CLI::Validator between(double low, double high);
/// For Option::transform: accepts what `parse_integer` does, from `low` to `high`.
CLI::Validator integer_between(double low, double high);

/// The command as it was typed, for a table to record, less what does not bear on the table.
std::string command_line(const CLI::App& command);

}  // namespace simt_math::verify
