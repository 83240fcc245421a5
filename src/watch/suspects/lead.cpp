#include "watch/suspects/lead.hpp"

#include "base/text.hpp"

namespace kit2048 {

Location location_of(const Function& function, const Sentence& note, int line) {
    return {function.file, line > 0 ? line : function.line, function.name, note};
}

Sentence changed_by(const Frame& call) {
    return say("Your program called {call}, and the board changed like this:",
               {{"call", call_text(call)}});
}

std::string call_text(const Frame& frame) {
    std::string arguments;
    for (const auto& [name, value] : frame.arguments) {
        arguments.append(arguments.empty() ? "" : ", ").append(name).append("=").append(value);
    }
    const Function& function = *frame.function;
    return function.name == top_level ? function.file : function.name + "(" + arguments + ")";
}

std::string name_of(const Variable& variable) {
    return replace_all(variable.name, "[]", "");
}

}  // namespace kit2048
