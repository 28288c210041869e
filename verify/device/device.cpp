#include "verify/device/device.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <mutex>

#include "verify/catalog/permitted_results.hpp"
#include "verify/sweep/batch.hpp"

namespace simt_math::verify {
namespace {

constexpr std::size_t longest_span = 1U << 20;
constexpr std::size_t most_jobs = longest_span / Batch::capacity;

/// Room for one span. Allocating on a device is slow, so each is used again.
struct Buffers {
  DeviceArray<float> arguments{max_arity * longest_span};
  DeviceArray<float> results{longest_span};
  DeviceArray<ScreenJob> jobs{most_jobs};
  DeviceArray<Screened> found{most_jobs};
  std::vector<float> on_host = std::vector<float>(longest_span);

  [[nodiscard]] float* column(int axis) const { return arguments.data() + axis * longest_span; }

  void run(kernels::Kernel kernel, std::size_t count) const {
    const std::array<const float*, max_arity> columns = {column(0), column(1), column(2),
                                                         column(3)};
    kernel(columns.data(), results.data(), count);
  }
};

/// Buffers go back to the thread that had them, whose stream orders their next use after their last.
std::shared_ptr<Buffers> borrow() {
  // Never freed: a thread may outlive the CUDA runtime.
  thread_local auto& spare = *new std::vector<Buffers*>;
  if (spare.empty()) {
    spare.push_back(new Buffers);
  }
  Buffers* const taken = spare.back();
  spare.pop_back();
  return {taken, [](Buffers* returned) { spare.push_back(returned); }};
}

class DeviceScreening : public Screening {
 public:
  DeviceScreening(kernels::Kernel kernel, int arity, const Line& line, Span span) : span_(span) {
    for (int axis = 0; axis < arity; ++axis) {
      const bool runs = axis == line.axis;
      gpu().enumerate(buffers_->column(axis), runs ? span.first : bits_of(line.fixed[axis]),
                      runs ? 1 : 0, span.count);
    }
    buffers_->run(kernel, span.count);
  }

  std::vector<Screened> reduce(const ScreenRules& rules,
                               const std::vector<ScreenJob>& jobs) override {
    buffers_->jobs.upload(jobs.data(), jobs.size());
    gpu().screen(rules, buffers_->jobs.data(), jobs.size(), buffers_->results.data(),
                 buffers_->found.data());
    std::vector<Screened> found(jobs.size());
    buffers_->found.download(found.data(), found.size());
    return found;
  }

  void fetch(Span inputs, float* results) override {
    // So many small copies take about as long as one of the whole span.
    constexpr int most_small_copies = 32;
    const std::size_t first = inputs.first - span_.first;
    if (++fetches_ < most_small_copies) {
      buffers_->results.download(results, inputs.count, first);
      return;
    }
    if (fetches_ == most_small_copies) {
      buffers_->results.download(buffers_->on_host.data(), span_.count);
    }
    std::copy_n(&buffers_->on_host[first], inputs.count, results);
  }

 private:
  std::shared_ptr<Buffers> buffers_ = borrow();
  Span span_;
  int fetches_ = 0;
};

bool is_nvidia_family(std::string_view family) { return family == "cuda" || family == "intrinsic"; }

/// CUDA counts from the correctly rounded result, and promises nothing of symmetry or range.
Rules rules_for(const Function& function, std::string_view family, bool fast_math) {
  if (!is_nvidia_family(family)) {
    return family == "fast" || family == "legacy" ? function.promises.fast
                                                  : function.promises.precise;
  }
  Rules rules = function.promises.precise;
  if (const double documented = std::atof(std::string(function.promises.cuda).c_str());
      documented >= 1) {
    rules.bound = documented + 0.5;
    rules.inclusive = true;
  }
  rules.strict = false;
  rules.may_flush = fast_math || family == "intrinsic";
  return rules;
}

}  // namespace

kernels::Device& gpu() {
  static kernels::Device* const device = [] {
    void* const library = dlopen("libsimt_math_cuda.so", RTLD_NOW);
    if (library == nullptr) {
      throw UsageError(fmt::format(
          "no GPU to use: {}; `tools/run build` makes it where nvcc is installed", dlerror()));
    }
    try {
      return reinterpret_cast<decltype(&simt_math_open_device)>(
          dlsym(library, "simt_math_open_device"))();
    } catch (const std::exception& error) {
      throw UsageError(fmt::format("no GPU to use: {}", error.what()));
    }
  }();
  return *device;
}

const kernels::DeviceKernel* find_on_device(const Function& function, std::string_view family,
                                            bool fast_math) {
  for (const kernels::DeviceKernel* each = gpu().kernels(fast_math); each->name != nullptr;
       ++each) {
    if (each->family == family && each->name == function.base_name() && each->parts[0] != nullptr) {
      return each;
    }
  }
  return nullptr;
}

std::optional<Subject> device_subject(const Function& function, std::string_view family,
                                      bool fast_math) {
  const kernels::DeviceKernel* const found = find_on_device(function, family, fast_math);
  if (found == nullptr) {
    return std::nullopt;
  }
  Subject subject = function.subject();
  subject.rules = rules_for(function, family, fast_math);
  if (is_nvidia_family(family)) {
    subject.is_permitted = find_permitted_results(function.name, function.arity());
  }
  subject.origin = {std::string(family), "", fast_math};
  run_on_device(found->parts[function.part], subject);
  return subject;
}

void run_on_device(kernels::Kernel kernel, Subject& subject) {
  subject.origin.backend = fmt::format("cuda ({})", gpu().name());
  subject.run = [kernel, arity = subject.arity](const float* const* arguments, float* results,
                                                std::size_t count) {
    const std::shared_ptr<Buffers> buffers = borrow();
    for (int axis = 0; axis < arity; ++axis) {
      gpu().copy(buffers->column(axis), arguments[axis], count * sizeof(float));
    }
    buffers->run(kernel, count);
    buffers->results.download(results, count);
  };
  subject.screen = [kernel, arity = subject.arity](const Line& line, Span span) {
    return std::make_shared<DeviceScreening>(kernel, arity, line, span);
  };
}

}  // namespace simt_math::verify
