#include "verify/cli/file_options.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "verify/cli/files.hpp"
#include "verify/floats.hpp"

namespace simt_math::verify {
namespace {

namespace fs = std::filesystem;

constexpr const char* output_file_type = "OUTPUT";

struct NamedFile {
  std::string label;
  std::string path;
  bool is_output = false;
};

std::vector<NamedFile> list_named_files(const CLI::App& command) {
  std::vector<NamedFile> files;
  for (const CLI::Option* option : list_given_options(command)) {
    // CLI11 appends each validator's description after a colon.
    const std::string type = option->get_type_name().substr(0, option->get_type_name().find(':'));
    if (type != input_file_type && type != output_file_type) {
      continue;
    }
    for (const std::string& path : option->results()) {
      const std::string label = option->get_positional() ? "the input" : option->get_name();
      if (!path.empty()) {
        files.push_back({label, path, type == output_file_type});
      } else if (type == output_file_type) {
        throw UsageError(fmt::format("the file name of {} is empty", label));
      }
    }
  }
  return files;
}

/// Whether `path` is an existing file that a compiler reads. A --source file may include or link
/// any of those, and no option names them.
bool is_compiler_input(const fs::path& path) {
  constexpr std::array<std::string_view, 16> extensions = {
      ".c",   ".cc",  ".cpp", ".cxx", ".cu", ".cuh", ".h", ".hh",
      ".hpp", ".hxx", ".inc", ".inl", ".s",  ".o",   ".a", ".so"};
  const std::string extension = CLI::detail::to_lower(path.extension());
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) &&
         std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

void check_output(const NamedFile& output, const std::vector<NamedFile>& files) {
  std::error_code ignored;
  if (fs::is_character_file(output.path, ignored)) {
    return;  // a terminal or /dev/null has no contents to lose
  }
  const ResolvedPath target = resolve_path(output.path);
  for (const NamedFile& other : files) {
    if (&other == &output || !is_same_file(output.path, other.path)) {
      continue;
    }
    // Two descriptors that the shell has redirected to one file do not overwrite each other.
    const std::optional<int> descriptor = resolve_path(other.path).descriptor;
    if (!(other.is_output && descriptor && target.descriptor && descriptor != target.descriptor)) {
      throw UsageError(fmt::format("{} '{}' is the same file as {} '{}'", output.label, output.path,
                                   other.label, other.path));
    }
  }
  if (!target.is_descriptor_link && fs::is_regular_file(output.path, ignored)) {
    for (const auto& [stream, path] :
         {std::pair("output", "/proc/self/fd/1"), std::pair("error", "/proc/self/fd/2")}) {
      if (is_same_file(output.path, path)) {
        throw UsageError(fmt::format("{} '{}' is the same file as standard {}", output.label,
                                     output.path, stream));
      }
    }
  }
  if (is_compiler_input(target.path)) {
    throw UsageError(fmt::format("{} '{}' would overwrite the source or object file '{}'",
                                 output.label, output.path, target.path));
  }
}

}  // namespace

CLI::Option* add_output_option(CLI::App& command, const std::string& name, std::string& path,
                               const std::string& description) {
  return command.add_option(name, path, description)->type_name(output_file_type);
}

std::vector<const CLI::Option*> list_given_options(const CLI::App& command) {
  std::vector<const CLI::App*> groups = command.get_subcommands({});
  groups.insert(groups.begin(), &command);
  std::vector<const CLI::Option*> given;
  for (const CLI::App* group : groups) {
    const auto options = group->get_options([](const CLI::Option* each) { return !each->empty(); });
    given.insert(given.end(), options.begin(), options.end());
  }
  return given;
}

void check_file_options(const CLI::App& command) {
  const std::vector<NamedFile> files = list_named_files(command);
  for (const NamedFile& file : files) {
    if (file.is_output) {
      check_output(file, files);
      const ReportFile writable(file.path);
    }
  }
}

void check_additional_output(const CLI::App& command, const std::string& label,
                             const std::string& path) {
  check_output({label, path, true}, list_named_files(command));
  const ReportFile writable(path);
}

}  // namespace simt_math::verify
