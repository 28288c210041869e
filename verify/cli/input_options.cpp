#include "verify/cli/input_options.hpp"

#include "verify/catalog/narrow.hpp"
#include "verify/cli/file_options.hpp"
#include "verify/cli/files.hpp"
#include "verify/cli/listed_inputs.hpp"
#include "verify/cli/program.hpp"

namespace simt_math::verify {

void InputOptions::declare(CLI::App& command) {
  CLI::App* group = command.add_option_group("Inputs");
  CLI::Option* file = group->add_option("--inputs", file_, "Only the cases in a file, one a line")
                          ->type_name(input_file_type);
  group->add_option("--range", range_, "Only inputs from LO to HI")
      ->type_name("LO:HI")
      ->excludes(file);
  group->add_flag("--sample", sample_, "A stratified sample: about one input in 1,000")
      ->excludes(file);
  group
      ->add_option("--budget", budget_,
                   "Several arguments: about how many inputs to search, such as 1e9")
      ->transform(integer_between(1, 1e15))
      ->type_name("N")
      ->excludes(file);
  group->add_option("--seed", seed_, "Several arguments: another seed searches other inputs")
      ->transform(integer_between(0, 1e19))
      ->type_name("N")
      ->excludes(file);
  group->add_option("--worst", worst_, "How many of the worst inputs to report")
      ->transform(integer_between(1, 10000))
      ->type_name("K")
      ->capture_default_str();
}

Options InputOptions::for_subject(const Subject& subject) const {
  Options options;
  options.sample = sample_;
  options.worst = worst_;
  if (subject.arity > 1) {
    options.budget = budget_;
    options.seed = seed_;
  }
  if (subject.rules.format.digits != Format{}.digits) {
    if (range_ || sample_ || file_) {
      throw UsageError("a 16-bit type is swept whole: leave out --range, --sample and --inputs");
    }
    options.inputs = all_values(subject.rules.format);
  }
  if (range_) {
    options.range = parse_range(*range_);
  }
  if (file_) {
    constexpr std::size_t most_mebibytes = 256;
    if (!file_text_) {
      file_text_ = read_file(*file_, most_mebibytes);
    }
    ListedInputs listed = parse_cases(subject, *file_text_, *file_);
    if (!listed.header_notice.empty() && printed_notices_.insert(listed.header_notice).second) {
      std::fprintf(stderr, "%s\n", listed.header_notice.c_str());
    }
    options.inputs = std::move(listed.cases);
  }
  return options;
}

}  // namespace simt_math::verify
