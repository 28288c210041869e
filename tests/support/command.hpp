// Runs a program as a user would.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <nlohmann/json.hpp>
#include <string>

#include "verify/foreign/process.hpp"

namespace simt_math::test {

struct Outcome {
  int status = -1;
  /// Standard output and standard error.
  std::string output;
};

inline Outcome run_command(const std::string& command) {
  Outcome outcome;
  FILE* const pipe = popen((command + " 2>&1").c_str(), "r");
  if (pipe == nullptr) {
    return outcome;
  }
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) {
    outcome.output += static_cast<char>(c);
  }
  const int status = pclose(pipe);
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return outcome;
}

inline Outcome ulp(const std::string& arguments) {
  return run_command("'" SIMT_ULP "' " + arguments);
}

/// That simt-ulp ends with status 2, names the cause, and gives no verdict.
inline void expect_refused(const std::string& arguments, const std::string& cause) {
  const Outcome outcome = ulp(arguments);
  EXPECT_EQ(outcome.status, 2) << arguments;
  EXPECT_THAT(outcome.output, testing::HasSubstr(cause));
  EXPECT_THAT(outcome.output, testing::Not(testing::HasSubstr("verdict")));
}

class ScratchFile {
 public:
  /// Alone in a folder of its own. Without text, it does not exist yet.
  explicit ScratchFile(const std::string& name = "file", const std::string& text = "")
      : path_(folder_ / name) {
    if (!text.empty()) {
      std::ofstream(path_) << text;
    }
  }

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string text() const {
    std::ifstream file(path_);
    return {std::istreambuf_iterator<char>(file), {}};
  }
  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(text()); }

 private:
  verify::ScratchFolder folder_;
  std::string path_;
};

}  // namespace simt_math::test
