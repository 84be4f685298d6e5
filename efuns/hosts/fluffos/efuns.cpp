// The functions that FluffOS's efun table points to: one for each line of bsx.spec, all alike.
#include <algorithm>
#include <exception>
#include <string>
#include <vector>

#include "adapter.h"
#include "base/package_api.h"
#include "values.h"

namespace bsx::fluffos {
namespace {

class Efun {
 public:
  explicit Efun(std::string_view name) {
    const auto all = efuns::signatures();
    const auto found = std::ranges::find(all, name, &efuns::Signature::name);
    if (found == all.end()) error("%s: the BSX library has no such efun.\n", name.data());
    index_ = found - all.begin();
    returns_value_ = found->returns != std::string_view("void");
  }

  // Replaces the arguments on the LPC stack with the result.
  void operator()() const {
    const int count = st_num_arg;
    const efuns::Value result = call(sp - count + 1, count);
    pop_n_elems(count);
    if (returns_value_) push_value(result);
  }

 private:
  // error() cuts its text at 2,045 bytes, which would lose the line end.
  static constexpr std::size_t longest_error = 600;

  efuns::Value call(const svalue_t* first, int count) const {
    std::vector<const efuns::Raw*> arguments(count);
    for (auto& argument : arguments) argument = handle(first++);
    try {
      return Adapter::instance().module().call(index_, handle(current_object), arguments);
    } catch (const std::exception& failure) {
      error("%s\n", u8_sanitize(std::string_view(failure.what()).substr(0, longest_error)).c_str());
    }
  }

  std::size_t index_;
  bool returns_value_;
};

}  // namespace
}  // namespace bsx::fluffos

#define BSX_EFUN(name)                           \
  void f_##name() {                              \
    static const bsx::fluffos::Efun efun(#name); \
    efun();                                      \
  }
#include "bsx_efuns.inc"
