// The options that name files, and the check that no output overwrites another file of its command.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace simt_math::verify {

/// An option with this type name is an input file, which no output may overwrite.
inline constexpr const char* input_file_type = "FILE";

/// Declares an option that names a file to write.
CLI::Option* add_output_option(CLI::App& command, const std::string& name, std::string& path,
                               const std::string& description);

/// The options of `command` and of its groups that are on the command line.
std::vector<const CLI::Option*> list_given_options(const CLI::App& command);

/// Throws UsageError if an output of `command` is unwritable, or is the same file as an input or
/// another output.
void check_file_options(const CLI::App& command);

/// Checks an output that no option names in the same way. `label` identifies it in the error.
void check_additional_output(const CLI::App& command, const std::string& label,
                             const std::string& path);

}  // namespace simt_math::verify
