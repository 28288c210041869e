// A sweep fills each vector with neighbouring floats, which would hide a result that depends on
// the other lanes. This check runs a sample of the inputs again among hostile ones.
#pragma once

#include <vector>

#include "verify/sweep/batch.hpp"
#include "verify/sweep/findings.hpp"

namespace simt_math::verify {

/// Zeros, subnormals, the ends of the range, 1 and its neighbours, infinities and NaNs.
const std::vector<float>& special_values();

/// The result of the batch's input at `index`, when it had other neighbours or another layout.
struct Changed {
  int index;
  float result;
  /// If the layout differed: that call, and the result's index in it.
  std::optional<SubjectCall> call = {};
  int index_in_call = 0;

  [[nodiscard]] Flaw get_flaw() const {
    return call ? Flaw::wrong_in_layout : Flaw::wrong_among_neighbours;
  }
  /// Records that the result is beyond the bound.
  void record_as_wrong(const Batch& batch, int arity, Findings& findings) const;
};

/// Reruns some of the batch's inputs in other lanes, beside special and random values. Records
/// those whose bits change, and returns them. An array subject also gets `check_array_batch`.
std::vector<Changed> check_neighbours(const Subject& subject, const Batch& batch,
                                      Findings& findings);

}  // namespace simt_math::verify
