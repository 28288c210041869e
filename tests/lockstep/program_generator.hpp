// Seeded random programs and inputs for program_interpreter.hpp.
#pragma once

#include <random>
#include <vector>

#include "tests/lockstep/program_interpreter.hpp"

namespace simt_math::test {

inline constexpr int max_nesting_depth = 5;

/// Appends a block of one to four statements to `program`, and returns the index of its first.
inline int append_block(std::vector<Statement>& program, std::mt19937& random, int depth) {
  constexpr auto first_with_body = static_cast<unsigned>(Opcode::when);
  constexpr auto opcode_count = static_cast<unsigned>(Opcode::call) + 1;
  constexpr auto first_exit = static_cast<unsigned>(Opcode::break_loop);
  const int first = static_cast<int>(program.size());
  for (unsigned remaining = 1 + random() % 4; remaining != 0; --remaining) {
    const unsigned category = random() % 8;
    const bool has_body = depth < max_nesting_depth && category < (depth == 0 ? 6 : 3);
    const auto opcode =
        static_cast<Opcode>(has_body ? first_with_body + random() % (opcode_count - first_with_body)
                            : category == 7 ? first_exit + random() % 2
                                            : random() % first_exit);
    const std::size_t index = program.size();
    program.push_back({opcode, static_cast<unsigned>(random())});
    const int body = has_body ? append_block(program, random, depth + 1) : no_statement;
    const int else_body =
        opcode == Opcode::branch ? append_block(program, random, depth + 1) : no_statement;
    program[index].body = body;
    program[index].else_body = else_body;
    program[index].next = remaining == 1 ? no_statement : static_cast<int>(program.size());
  }
  return first;
}

inline std::vector<Statement> generate_program(unsigned seed) {
  std::mt19937 random(seed);
  std::vector<Statement> program;
  append_block(program, random, 0);
  return program;
}

inline std::vector<float> generate_memory(unsigned seed, int lane_count) {
  std::mt19937 random(~seed);
  std::vector<float> memory(static_cast<std::size_t>(memory_row_count) * lane_count);
  for (float& value : memory) {
    value = static_cast<float>(random() % 1'000'000) / 1e4f;
  }
  return memory;
}

}  // namespace simt_math::test
