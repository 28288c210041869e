#include "verify/sweep/digest.hpp"
#include "verify/sweep/neighbours.hpp"
#include "verify/sweep/properties.hpp"
#include "verify/sweep/span_check.hpp"

namespace simt_math::verify {

void check_list(const Subject& subject, Method method, const std::vector<Arguments>& inputs,
                Findings& findings) {
  Batch batch;
  for_each_batch(inputs, batch, [&] {
    batch.run(subject);
    findings.digest += digest_of(batch, subject.arity);
    check_range(subject.rules, batch, extremes_of(batch.results.data(), batch.count), false,
                findings);
    const std::vector<Changed> changed = check_neighbours(subject, batch, findings);
    if (subject.rules.parity != Parity::none) {
      Batch mirror = batch;
      for (int i = 0; i < batch.count; ++i) {
        mirror.arguments[0][i] = -batch.arguments[0][i];
      }
      mirror.run(subject);
      check_symmetry(subject.rules.parity, batch, mirror.results.data(), findings);
    }
    if (method == Method::none) {
      findings.inputs += batch.count;
      return;
    }
    for (int i = 0; i < batch.count; ++i) {
      findings.add(subject.judge(batch.input(i), batch.results[i], ErrorPrecision::verdict));
    }
    for (const Changed& each : changed) {
      if (!subject.allows_result(batch.input(each.index), each.result)) {
        each.record_as_wrong(batch, subject.arity, findings);
      }
    }
  });
}

}  // namespace simt_math::verify
