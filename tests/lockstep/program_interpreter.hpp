// Programs of nested control flow as data, and an interpreter that runs them with the library's
// constructs on any lanes: one lane, the emulator's or a device's.
#pragma once

#include <simt_math/lane/control.hpp>

#if defined(__CUDACC__)
#define SIMT_MATH_NOINLINE __host__ __device__ __noinline__
#else
#define SIMT_MATH_NOINLINE [[gnu::noinline]]
#endif

namespace simt_math::test {

enum class Opcode : unsigned char {
  assign_float,
  add_to_float,
  assign_int,
  add_to_int,
  assign_mask,
  assign_pair,
  assign_struct,
  store,
  scatter,
  load,
  /// A lane's result depends on the others', so one lane alone cannot check it.
  vote,
  break_loop,
  return_early,
  // The rest have a body.
  when,
  branch,
  loop_function,
  loop_object,
  call,
};

inline constexpr int no_statement = -1;

/// A program is an array of these, and starts at index 0.
struct Statement {
  Opcode opcode;
  /// Random bits that choose the variables, constants and conditions.
  unsigned operand;
  // Indices into the program.
  int next = no_statement;
  int body = no_statement;
  int else_body = no_statement;
};

/// A program's memory has this many rows, each with a float for every lane of the warp. The first
/// holds the input, and the final variables go to those from `first_result_row` on.
inline constexpr int memory_row_count = 11;
inline constexpr int first_result_row = 4;

template <class V, bool HasVotes = false>
class Interpreter {
 public:
  /// `memory` points to the first lane's element of row 0. Rows are `row_stride` floats apart.
  SIMT_MATH_INLINE Interpreter(const Statement* program, float* memory, int row_stride)
      : program_(program), memory_(memory), row_stride_(row_stride) {}

  SIMT_MATH_INLINE void run_program() {
    const V input = V::load(get_row(0));
    const Int seed = bits(input) * 0x9e3779b1U;
    variables_ = {{input, 1.0f}, {seed, seed >> 7}, input < 50.0f, {2.0f, 3}};
    call_function(0).store(get_row(first_result_row));
    const V results[] = {variables_.floats[0],
                         variables_.floats[1],
                         to_float(variables_.ints[0] >> 8),
                         to_float(variables_.ints[1] >> 8),
                         select(variables_.mask, variables_.pair.first, -1.0f),
                         to_float(variables_.pair.second >> 8)};
    int row = first_result_row;
    for (const V& result : results) {
      result.store(get_row(++row));
    }
  }

 private:
  using Int = lane::IntOf<V>;
  using Mask = lane::MaskOf<V>;

  struct Variables {
    V floats[2];
    Int ints[2];
    Mask mask;
    lane::Pair<V, Int> pair;
  };

  /// The function and the two innermost loops that a statement is in.
  struct Scope {
    lane::Returns<V>* returns;
    lane::Loop<V>* loops[2];
  };

  /// The Loop or Returns that control is leaving, or null. A lambda cannot `break` or `return` for
  /// its caller, so every construct passes this outward.
  using ExitTarget = const void*;

  SIMT_MATH_INLINE float* get_row(unsigned row) const { return memory_ + long{row_stride_} * row; }

  SIMT_MATH_NOINLINE Int evaluate_int(unsigned operand) const {
    return variables_.ints[operand >> 1 & 1] * 0x2c1b3c6dU + bits(variables_.floats[operand & 1]) +
           variables_.pair.second + operand;
  }
  SIMT_MATH_NOINLINE V evaluate_float(unsigned operand) const {
    return to_float(evaluate_int(operand) >> 24);
  }
  /// True in none, a quarter, a half, three quarters or all of the lanes.
  SIMT_MATH_NOINLINE Mask evaluate_condition(unsigned operand) const {
    const unsigned quarters = operand >> 8 & 7;
    const Int sample = evaluate_int(operand) >> 20 & 3;
    return quarters == 7 ? variables_.mask : sample < (quarters > 4 ? quarters - 3 : quarters);
  }

  SIMT_MATH_NOINLINE V call_function(int body) {
    lane::Returns<V> returns;
    if (run_block(body, {&returns, {}}) != nullptr) {
      return returns.result();
    }
    return returns.finally(evaluate_float(body));
  }

  SIMT_MATH_NOINLINE ExitTarget run_block(int index, const Scope& scope) {
    ExitTarget target = nullptr;
    for (; index != no_statement && target == nullptr; index = program_[index].next) {
      const Statement& statement = program_[index];
      if (statement.opcode < Opcode::break_loop) {
        run_assignment(statement.opcode, statement.operand);
      } else {
        target = run_control_flow(statement, scope);
      }
    }
    return target;
  }

  SIMT_MATH_NOINLINE void run_assignment(Opcode opcode, unsigned operand) {
    V& float_variable = variables_.floats[operand >> 2 & 1];
    Int& int_variable = variables_.ints[operand >> 2 & 1];
    const V float_value = evaluate_float(operand);
    const Int int_value = evaluate_int(operand);
    const Mask condition = evaluate_condition(operand);
    float* const row = get_row(operand >> 3 & 3);
    switch (opcode) {
      case Opcode::assign_float:
        float_variable = (operand & 32) != 0 ? float_value : V(7.0f);
        break;
      case Opcode::add_to_float:
        float_variable += float_value;
        break;
      case Opcode::assign_int:
        int_variable = int_value;
        break;
      case Opcode::add_to_int:
        int_variable += int_value;
        break;
      case Opcode::assign_mask:
        variables_.mask = condition ^ variables_.mask;
        break;
      case Opcode::assign_pair:
        variables_.pair = {float_value, int_value};
        break;
      case Opcode::assign_struct:
        variables_ = {{variables_.floats[1], float_value},
                      {variables_.ints[1], int_value},
                      condition,
                      variables_.pair};
        break;
      case Opcode::store:
        (V::load(row) + float_value).store(row);
        break;
      case Opcode::scatter:
        scatter(row, get_lane_index(), float_value);
        break;
      case Opcode::load:
        float_variable = gather(row, get_lane_index());
        break;
      default:
        if constexpr (HasVotes) {
          int_variable += static_cast<unsigned>(ballot(condition)) * 0x9e3779b1U +
                          (any(condition) ? 1U << 20 : 0) + (all(condition) ? 1U << 21 : 0);
        }
    }
  }

  /// Relative to `memory_`.
  SIMT_MATH_INLINE static Int get_lane_index() {
    if constexpr (V::lanes == 1) {
      return 0;
    } else {
      return lane::lane_id<V>();
    }
  }

  SIMT_MATH_NOINLINE ExitTarget run_control_flow(const Statement& statement, const Scope& scope) {
    const unsigned operand = statement.operand;
    const Mask condition = evaluate_condition(operand);
    const Int trip_count = evaluate_int(operand) >> 12 & 3;
    V& variable = variables_.floats[operand >> 2 & 1];
    ExitTarget target = nullptr;
    const auto run_body = [&](int body) {
      target = run_block(body, scope);
      return evaluate_float(operand);
    };
    // The statement's result, which is assigned unless control is leaving.
    V result = variable;
    switch (statement.opcode) {
      case Opcode::break_loop: {
        lane::Loop<V>* const loop = scope.loops[scope.loops[1] != nullptr ? operand >> 3 & 1 : 0];
        return loop == nullptr || loop->continues(condition) ? nullptr : loop;
      }
      case Opcode::return_early: {
        const bool has_returned = scope.returns->when(condition, [&] {
          variable += 1.0f;
          return evaluate_float(operand);
        });
        return has_returned ? scope.returns : nullptr;
      }
      case Opcode::when:
        when(condition, [&] { run_body(statement.body); });
        return target;
      case Opcode::branch:
        result = branch(
            condition, [&] { return run_body(statement.body); },
            [&] { return run_body(statement.else_body); });
        break;
      case Opcode::loop_function: {
        using State = lane::Pair<Int, V>;
        const auto is_unfinished = [&](const State& state) {
          return state.first < (target == nullptr ? trip_count : Int(0));
        };
        const auto advance = [&](const State& state) {
          return State{state.first + 1, state.second + run_body(statement.body)};
        };
        result = lane::loop(State{0, 0.0f}, is_unfinished, advance).second;
        break;
      }
      case Opcode::loop_object:
        return run_loop_object(statement, scope, trip_count);
      default:
        result = call_function(statement.body);
    }
    if (target == nullptr) {
      variable = result;
    }
    return target;
  }

  SIMT_MATH_NOINLINE ExitTarget run_loop_object(const Statement& statement, const Scope& scope,
                                                const Int& trip_count) {
    Int index = 0;
    for (lane::Loop<V> loop; loop.continues(index < trip_count); index += 1) {
      const ExitTarget target = run_block(statement.body, {scope.returns, {&loop, scope.loops[0]}});
      if (target == &loop) {
        break;
      }
      if (target != nullptr) {
        return target;
      }
      loop.assign(variables_.ints[0], evaluate_int(statement.operand));
    }
    variables_.ints[1] += index << 20;
    return nullptr;
  }

  const Statement* program_;
  float* memory_;
  int row_stride_;
  Variables variables_{};
};

}  // namespace simt_math::test

#undef SIMT_MATH_NOINLINE
