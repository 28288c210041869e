// A progress bar on standard error, if that is a terminal.
#pragma once

#include <fmt/format.h>
#include <unistd.h>

#include <string>

namespace simt_math::verify {

class ProgressBar {
 public:
  explicit ProgressBar(std::string label) : label_(std::move(label)) {}
  ~ProgressBar() {
    if (shown_percent_ >= 0) {
      std::fputs("\r\033[K", stderr);
    }
  }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(double done) {
    constexpr int width = 40;
    const auto percent = static_cast<int>(done * 100);
    if (on_terminal_ && percent != shown_percent_) {
      shown_percent_ = percent;
      const std::string filled(static_cast<std::size_t>(done * width), '#');
      fmt::print(stderr, "\r{} [{:.<{}}] {:3}%", label_, filled, width, percent);
    }
  }

 private:
  std::string label_;
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  int shown_percent_ = -1;
};

}  // namespace simt_math::verify
