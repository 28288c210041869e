// Functions on a GPU as subjects for the verifier.
#pragma once

#include <optional>

#include "cuda/device.hpp"
#include "verify/catalog/functions.hpp"

namespace simt_math::verify {

/// The GPU. Throws UsageError, which says why, if there is none to use.
kernels::Device& gpu();

/// Whose functions a device has: our tiers, CUDA's own, and its intrinsics such as __expf.
inline constexpr std::array<std::string_view, 5> device_families = {"precise", "fast", "legacy",
                                                                    "cuda", "intrinsic"};

/// Null if the family lacks the function.
const kernels::DeviceKernel* find_on_device(const Function& function, std::string_view family,
                                            bool fast_math);

/// Nothing if the family lacks the function.
std::optional<Subject> device_subject(const Function& function, std::string_view family,
                                      bool fast_math);

/// Makes the subject run a kernel on device arrays.
void run_on_device(kernels::Kernel kernel, Subject& subject);

/// Memory on the GPU.
template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(std::size_t count)
      : memory_(static_cast<T*>(gpu().allocate(count * sizeof(T))),
                [](T* memory) { gpu().release(memory); }) {}

  [[nodiscard]] T* data() const { return memory_.get(); }
  void upload(const T* from, std::size_t count) const {
    gpu().copy(data(), from, count * sizeof(T));
  }
  void download(T* to, std::size_t count, std::size_t first = 0) const {
    gpu().copy(to, data() + first, count * sizeof(T));
  }

 private:
  std::unique_ptr<T, void (*)(T*)> memory_;
};

}  // namespace simt_math::verify
