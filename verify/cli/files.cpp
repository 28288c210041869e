#include "verify/cli/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <link.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <memory>
#include <random>
#include <vector>

#include "verify/floats.hpp"

namespace simt_math::verify {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

UsageError cannot(const char* verb, const std::string& path, int error = errno) {
  return UsageError(fmt::format("cannot {} '{}': {}", verb, path, std::strerror(error)));
}

/// Owns a descriptor that is open for writing. Errors refer to the file as `name`.
class OutputDescriptor {
 public:
  /// Throws UsageError with errno's cause if `descriptor` is negative.
  OutputDescriptor(int descriptor, const std::string& name) : descriptor_(descriptor), name_(name) {
    if (descriptor < 0) {
      throw cannot("write", name);
    }
  }
  ~OutputDescriptor() { close(descriptor_); }
  OutputDescriptor(const OutputDescriptor&) = delete;
  OutputDescriptor& operator=(const OutputDescriptor&) = delete;

  [[nodiscard]] int get_descriptor() const { return descriptor_; }

  void write_text(std::string_view text) const {
    while (!text.empty()) {
      const ssize_t count = ::write(descriptor_, text.data(), text.size());
      if (count < 0 && errno != EINTR) {
        throw cannot("write", name_);
      }
      text.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
  }

  void synchronize() const {
    if (fsync(descriptor_) != 0) {
      throw cannot("write", name_);
    }
  }

 private:
  int descriptor_;
  const std::string& name_;
};

/// A new file in the directory of `target`. It is removed at the end of its scope, unless renamed.
struct TemporaryFile {
  TemporaryFile(const fs::path& target, mode_t mode, const std::string& name)
      : path(target.parent_path() /
             fmt::format(".simt_math.{}.{:08x}.draft", getpid(), std::random_device()())),
        file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), name) {}
  ~TemporaryFile() { std::remove(path.c_str()); }

  fs::path path;
  OutputDescriptor file;
};

/// The program and its shared objects: a subject's library and its dependencies among them.
std::vector<std::string> list_loaded_objects() {
  std::vector<std::string> paths = {"/proc/self/exe"};
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t /*size*/, void* list) {
        if (std::strchr(object->dlpi_name, '/') != nullptr) {
          static_cast<std::vector<std::string>*>(list)->emplace_back(object->dlpi_name);
        }
        return 0;
      },
      &paths);
  return paths;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most_mebibytes) {
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  std::string text;
  std::array<char, 1 << 16> block;
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    text.append(block.data(), count);
    if (text.size() > most_mebibytes << 20) {
      throw UsageError(fmt::format("'{}' is larger than {} MiB", path, most_mebibytes));
    }
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw cannot("read", path);
  }
  return text;
}

void flush_standard_output() {
  if (std::fflush(stdout) != 0) {
    throw UsageError(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
  if (std::ferror(stdout) != 0) {
    throw UsageError("cannot write to standard output: an earlier write failed");
  }
}

ResolvedPath resolve_path(const std::string& path) {
  constexpr int maximum_link_count = 40;
  fs::path current = fs::absolute(path);
  for (int link_count = 0; link_count <= maximum_link_count; ++link_count) {
    std::error_code error;
    const fs::path directory = fs::canonical(current.parent_path(), error);
    if (error) {
      return {current, {}};
    }
    const std::string name = current.filename();
    current = directory / name;
    if (directory.filename() == "fd" && directory.string().rfind("/proc/", 0) == 0) {
      int descriptor = -1;
      const char* const end = name.data() + name.size();
      const bool is_own = std::from_chars(name.data(), end, descriptor).ptr == end &&
                          (directory == fs::canonical("/proc/self/fd", error) ||
                           directory == fs::canonical("/proc/thread-self/fd", error));
      return {current, is_own ? std::optional(descriptor) : std::nullopt, true};
    }
    if (!fs::is_symlink(current, error)) {
      return {current, {}};
    }
    current = directory / fs::read_symlink(current);
  }
  throw cannot("resolve", path, ELOOP);
}

bool is_same_file(const std::string& first, const std::string& second) {
  struct stat a{};
  struct stat b{};
  if (stat(first.c_str(), &a) == 0 && stat(second.c_str(), &b) == 0) {
    return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
  }
  return resolve_path(first).path == resolve_path(second).path;
}

void copy_private_mode(const std::string& original, const std::string& path) {
  struct stat status{};
  if (stat(original.c_str(), &status) == 0 && (status.st_mode & S_IROTH) == 0) {
    const mode_t mode = (status.st_mode & ACCESSPERMS) | S_IRUSR | S_IWUSR;
    const OutputDescriptor created(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, mode), path);
  }
}

ReportFile::ReportFile(const std::string& path) : name_(path) {
  if (path.empty()) {
    return;
  }
  target_ = resolve_path(path);
  std::error_code ignored;
  is_stored_ = !target_.is_descriptor_link && !fs::is_other(target_.path, ignored);
  check_writable();
  for (const std::string& loaded : list_loaded_objects()) {
    if (is_same_file(path, loaded)) {
      throw UsageError(fmt::format("cannot write '{}': it is the same file as the loaded '{}'",
                                   path, resolve_path(loaded).path));
    }
  }
}

void ReportFile::check_writable() const {
  if (target_.descriptor) {
    const int flags = fcntl(*target_.descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) {
      throw cannot("write", name_, EBADF);
    }
    return;
  }
  std::error_code ignored;
  if (fs::is_directory(target_.path, ignored)) {
    throw cannot("write", name_, EISDIR);
  }
  if (access(target_.path.c_str(), W_OK) != 0 && (errno != ENOENT || !is_stored_)) {
    throw cannot("write", name_);
  }
  if (is_stored_) {
    const TemporaryFile probe(target_.path, S_IRUSR, name_);
  }
}

void ReportFile::replace_contents(const std::string& text) const {
  constexpr mode_t default_mode = 0666;
  const char* const path = target_.path.c_str();
  struct stat old{};
  const bool exists = stat(path, &old) == 0;
  const TemporaryFile draft(target_.path, exists ? S_IRUSR | S_IWUSR : default_mode, name_);
  draft.file.write_text(text);
  draft.file.synchronize();
  // A new inode would lose other hard links, an ACL, or an owner that this user cannot assign.
  if (exists && (old.st_nlink > 1 || getxattr(path, "system.posix_acl_access", nullptr, 0) > 0 ||
                 fchown(draft.file.get_descriptor(), old.st_uid, old.st_gid) != 0 ||
                 fchmod(draft.file.get_descriptor(), old.st_mode & ALLPERMS) != 0)) {
    // The draft has shown that the text fits; removing it frees that space.
    std::remove(draft.path.c_str());
    const OutputDescriptor file(open(path, O_WRONLY | O_TRUNC | O_CLOEXEC), name_);
    file.write_text(text);
    file.synchronize();
  } else if (std::rename(draft.path.c_str(), path) != 0) {
    throw cannot("write", name_);
  }
}

void ReportFile::write(const std::string& text) const {
  if (is_stored_) {
    replace_contents(text);
  } else if (*this) {
    std::fflush(stdout);
    // A duplicate shares the file offset with what the shell and this process write around it.
    const int descriptor = target_.descriptor
                               ? dup(*target_.descriptor)
                               : open(target_.path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    OutputDescriptor(descriptor, name_).write_text(text);
  }
}

}  // namespace simt_math::verify
