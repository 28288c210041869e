// Reading files, and writing them whole or not at all.
#pragma once

#include <optional>
#include <string>

namespace simt_math::verify {

/// Throws UsageError if it cannot be read, or holds more than so many MiB.
std::string read_file(const std::string& path, std::size_t most_mebibytes = 1024);

/// Throws UsageError if this or any earlier write to standard output failed.
void flush_standard_output();

/// Where a path leads once its symbolic links, dangling ones included, are followed.
struct ResolvedPath {
  /// Absolute.
  std::string path;
  /// N, if it leads to this process's /dev/fd/N, as /dev/stdout does.
  std::optional<int> descriptor;
  /// It leads to a descriptor of any process.
  bool is_descriptor_link = false;
};

/// Throws UsageError on a cycle of links.
ResolvedPath resolve_path(const std::string& path);

/// Whether both paths lead to one inode or, if the file does not exist yet, to one name.
bool is_same_file(const std::string& first, const std::string& second);

/// If `original` exists and other users cannot read it, creates `path` with the same permissions,
/// unless it exists too.
void copy_private_mode(const std::string& original, const std::string& path);

/// A file that a long run will write at its end. An empty path stands for none.
///
/// A regular file is replaced, and keeps its mode, owner and links. A descriptor, a pipe or a
/// device is appended to.
class ReportFile {
 public:
  /// Throws UsageError now if the file cannot be written, or is code that this process has loaded.
  /// Its contents stay until `write`.
  explicit ReportFile(const std::string& path);

  explicit operator bool() const { return !name_.empty(); }
  /// Whether `write` replaces a regular file.
  [[nodiscard]] bool is_stored() const { return is_stored_; }
  /// With symbolic links resolved.
  [[nodiscard]] const std::string& path() const { return target_.path; }
  void write(const std::string& text) const;

 private:
  void check_writable() const;
  void replace_contents(const std::string& text) const;

  /// As the user gave it.
  std::string name_;
  ResolvedPath target_;
  bool is_stored_ = false;
};

}  // namespace simt_math::verify
