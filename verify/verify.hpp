// The verifier as a library: simt_math::verify. docs/your-function.md has an example.
//
//     Subject subject = subject_of("expf", my_exp);
//     subject.rules.bound = 2;
//     const Result result = sweep(subject);
#pragma once

#include <string_view>
#include <type_traits>

#include "report/report.hpp"
#include "sweep/diff.hpp"
#include "sweep/lanes_loop.hpp"

namespace simt_math::verify {

/// A function that `simt-ulp list` names, held to the precise tier's bound. `run` is called in the
/// FloatMode that this thread has now, at every length and alignment. Throws UsageError if the name or the arity is wrong.
Subject subject_of_run(std::string_view function, int arity, Run run);

/// Any other function, held to below 1 ULP. The reference gets a result of 128 bits to work in.
Subject subject_of_run(std::string_view name, MpfrFunction reference, int arity, Run run);

/// A callable as a Run.
struct AdaptedCallable {
  int arity;
  bool is_array;
  Run run;

  /// `function` is what `subject_of_run` takes before the arity.
  template <class... Function>
  [[nodiscard]] Subject make_subject(Function... function) const {
    Subject subject = subject_of_run(function..., arity, run);
    subject.is_array = is_array;
    return subject;
  }
};

template <class Lanes, class Callable, std::size_t... Argument>
AdaptedCallable as_run(Callable callable, std::index_sequence<Argument...> arguments) {
  constexpr int arity = sizeof...(Argument);
  if constexpr (std::is_invocable_v<const Callable&, decltype((void(Argument), Lanes{}))...>) {
    return {arity, false, [=](const float* const* columns, float* results, std::size_t count) {
              lanes_loop<Lanes>(callable, columns, results, count, arguments);
            }};
  } else if constexpr (arity < max_arity) {
    return as_run<Lanes>(callable, std::make_index_sequence<arity + 1>{});
  } else if constexpr (std::is_invocable_v<const Callable&, const float*, float*, std::size_t>) {
    return {1, true, [=](const float* const* columns, float* results, std::size_t count) {
              callable(columns[0], results, count);
            }};
  } else {
    return {2, true, [=](const float* const* columns, float* results, std::size_t count) {
              callable(columns[0], columns[1], results, count);
            }};
  }
}

/// The callable takes one to four `Lanes` and returns one, as in subject_of<__m256>(...); or it
/// takes one or two arrays, the results and a count. It is called from several threads at once.
template <class Lanes = float, class Callable>
Subject subject_of(std::string_view function, Callable callable) {
  return as_run<Lanes>(callable, std::make_index_sequence<1>{}).make_subject(function);
}

template <class Lanes = float, class Callable>
Subject subject_of(std::string_view name, MpfrFunction reference, Callable callable) {
  return as_run<Lanes>(callable, std::make_index_sequence<1>{}).make_subject(name, reference);
}

}  // namespace simt_math::verify
