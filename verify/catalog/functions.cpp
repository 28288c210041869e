#include "verify/catalog/functions.hpp"

#include "verify/catalog/named.hpp"
#include "verify/reference/references.hpp"

namespace simt_math::verify {
namespace {

// The words of function_list.hpp.
constexpr double largest = std::numeric_limits<float>::max();
constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double pi = M_PI;

struct Typical {
  std::array<Interval, max_arity> arguments;

  explicit Typical(Interval each) { arguments.fill(each); }
  /// Another range for the second argument.
  Typical then(double low, double high) && {
    arguments[1] = {low, high};
    return *this;
  }
};
Typical uniform(double low, double high) { return Typical({low, high}); }
Typical logarithmic(double low, double high) { return Typical({low, high, true}); }

Interval between(double low, double high) { return {low, high}; }
Interval from(double low) { return {low, largest}; }
Interval everywhere() { return from(-largest); }

Promises promises() { return {}; }
Promises cuda(std::string_view documented) {
  Promises made;
  made.cuda = documented;
  return made;
}

void add(std::vector<Function>& list, Function function, const Reference& reference) {
  function.reference = reference;
  list.push_back(std::move(function));
}

void add(std::vector<Function>& list, const Function& function,
         const references::TwoResults& results) {
  for (int part = 0; part < 2; ++part) {
    add(list, function, results[part].reference);
    list.back().part = part;
    list.back().name += std::string(".") + results[part].name;
  }
}

}  // namespace

Subject Function::subject() const {
  return {name,
          arity(),
          reference,
          promises.precise,
          typical,
          shape.integer_axis,
          arity() == 2 && is_inexact()};
}

const std::vector<Function>& functions() {
  static const std::vector<Function> all = [] {
    std::vector<Function> list;
#define SIMT_MATH_FUNCTION(name, signature, typical, domain, promised)                         \
  add(list, {#name, SIMT_MATH_SHAPE(signature), 0, (typical).arguments, domain, promised, {}}, \
      references::name);
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_FUNCTION
    return list;
  }();
  return all;
}

const Function& find_function(std::string_view name) {
  return find_named(functions(), name, "function",
                    [](const Function& f) -> std::string_view { return f.name; });
}

std::string_view name_of(Tier tier) {
  constexpr std::array<std::string_view, all_tiers.size()> names = {"precise", "fast", "legacy"};
  return names[static_cast<std::size_t>(tier)];
}

Tier find_tier(std::string_view name) { return find_named(all_tiers, name, "tier", name_of); }

Rules rules_of(Tier tier, const Promises& promises) {
  return tier == Tier::precise ? promises.precise : promises.fast;
}

}  // namespace simt_math::verify
