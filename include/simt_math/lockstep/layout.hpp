// Which element each lane of a warp takes, in shape:stride notation.
//
// (4,8):(8,1) splits a lane's number into a digit below 4 and one below 8, the first changing fastest.
// Its element is 8 times the first plus the second. Parentheses may nest.
#pragma once

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "warp.hpp"

namespace simt_math::lockstep {

class Layout {
 public:
  /// Throws std::invalid_argument if the text is malformed, or names other than 32 or 64 lanes.
  explicit Layout(std::string text) : text_(std::move(text)) {
    std::size_t position = 0;
    const Tuple shape = parse_tuple(position);
    if (!consume(':', position)) {
      reject_syntax("':'", position);
    }
    const Tuple strides = parse_tuple(position);
    if (skip_spaces(position) != text_.size()) {
      reject_syntax("the end", position);
    }
    if (shape.nesting != strides.nesting) {
      reject("the shape " + shape.nesting + " and the strides " + strides.nesting +
             " must nest alike");
    }
    for (std::size_t mode = 0; mode < shape.numbers.size(); ++mode) {
      add_mode(shape.numbers[mode], strides.numbers[mode]);
    }
    if (lanes() != 32 && lanes() != 64) {
      reject("its shape multiplies to " + std::to_string(lanes()) + ", and not to 32 or 64 lanes");
    }
  }

  [[nodiscard]] int lanes() const { return static_cast<int>(offsets_.size()); }
  /// The element of a lane, counted from the warp's first.
  [[nodiscard]] int operator()(int lane) const { return offsets_.at(lane); }

  /// Covers the elements below `count` with warps, each beginning at the first that is left, and
  /// calls `kernel(index)` for each. Lanes past the end are switched off. Throws
  /// std::invalid_argument if two lanes would take one element.
  template <class V, class Kernel>
  void for_each_warp(int count, Kernel kernel) const {
    if (lanes() != V::lanes) {
      reject("the warp has " + std::to_string(V::lanes) + " lanes");
    }
    for (const int first : warps_over(count)) {
      float indices[V::lanes];
      lane::LaneSet<V::lanes> inside = 0;
      for (int i = 0; i < V::lanes; ++i) {
        indices[i] = lane::bit_cast<float>(static_cast<unsigned>(first) + offsets_[i]);
        inside |= decltype(inside){offsets_[i] < count - first} << i;
      }
      const ScopedActiveLanes active(inside & V::Backend::active());
      kernel(bits(V::load(indices)));
    }
  }

 private:
  static constexpr int max_offset = 1 << 30;

  /// A shape or its strides. `nesting` is the text without spaces, with _ for each number.
  struct Tuple {
    std::vector<int> numbers;
    std::string nesting;
  };

  [[noreturn]] void reject(const std::string& cause) const {
    throw std::invalid_argument("layout '" + text_ + "': " + cause);
  }

  [[noreturn]] void reject_syntax(const std::string& expected, std::size_t position) const {
    const std::string found =
        position == text_.size() ? "the end" : "'" + text_.substr(position) + "'";
    reject("expected " + expected + " at column " + std::to_string(position + 1) + ", found " +
           found + "; write a shape and strides that nest alike, such as (4,8):(8,1)");
  }

  std::size_t skip_spaces(std::size_t& position) const {
    return position = (std::min)(text_.find_first_not_of(" \t\n\v\f\r", position), text_.size());
  }

  /// Advances `position` past `symbol`, if that is next.
  bool consume(char symbol, std::size_t& position) const {
    const bool is_next = text_[skip_spaces(position)] == symbol;
    position += is_next ? 1 : 0;
    return is_next;
  }

  int parse_number(std::size_t& position) const {
    const char* const first = text_.data() + skip_spaces(position);
    unsigned number = 0;
    const auto [last, error] = std::from_chars(first, text_.data() + text_.size(), number);
    if (error == std::errc::invalid_argument) {
      reject_syntax("a non-negative integer or '('", position);
    }
    if (error == std::errc::result_out_of_range || number > max_offset) {
      reject(std::string(first, last) + " exceeds 2^30");
    }
    position += last - first;
    return static_cast<int>(number);
  }

  /// tuple = number | '(' tuple {',' tuple} ')'. It does not recurse, so any depth is safe.
  Tuple parse_tuple(std::size_t& position) const {
    Tuple tuple;
    for (std::size_t depth = 0;; tuple.nesting += ',') {
      for (; consume('(', position); ++depth) {
        tuple.nesting += '(';
      }
      tuple.numbers.push_back(parse_number(position));
      tuple.nesting += '_';
      for (; depth != 0 && consume(')', position); --depth) {
        tuple.nesting += ')';
      }
      if (depth == 0) {
        return tuple;
      }
      if (!consume(',', position)) {
        reject_syntax("',' or ')'", position);
      }
    }
  }

  void add_mode(int extent, int stride) {
    const std::vector<int> before = offsets_;
    if (extent == 0 || extent > 64 / lanes()) {
      reject("with the extent " + std::to_string(extent) +
             ", its shape cannot multiply to 32 or 64 lanes");
    }
    if (before.back() + (extent - 1LL) * stride > max_offset) {
      reject("with the stride " + std::to_string(stride) + ", an offset exceeds 2^30");
    }
    for (int digit = 1; digit < extent; ++digit) {
      for (const int offset : before) {
        offsets_.push_back(offset + digit * stride);
      }
    }
  }

  [[nodiscard]] std::vector<int> warps_over(int count) const {
    std::vector<int> firsts;
    std::vector<bool> taken(static_cast<std::size_t>((std::max)(count, 0)));
    for (int first = 0; first < count; ++first) {
      if (taken[first]) {
        continue;
      }
      firsts.push_back(first);
      for (const int offset : offsets_) {
        if (offset < count - first && taken[first + offset]) {
          reject("two lanes would take element " + std::to_string(first + offset));
        }
        if (offset < count - first) {
          taken[first + offset] = true;
        }
      }
    }
    return firsts;
  }

  std::string text_;
  std::vector<int> offsets_ = {0};
};

}  // namespace simt_math::lockstep
