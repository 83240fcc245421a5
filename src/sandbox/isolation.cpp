#include "sandbox/isolation.hpp"

#include <vector>

#include "sandbox/sandbox.hpp"

namespace kit2048 {
namespace {

struct Trial {
    Isolation isolation;
    Sentence trouble;
};

Trial try_each_isolation() {
    std::vector<Sentence> reasons;
    for (const Isolation isolation :
         {Isolation::bubblewrap, Isolation::landlock, Isolation::seccomp_only}) {
        try {
            if (!Sandbox(isolation).limits_folder_size() && isolation == Isolation::bubblewrap) {
                return {isolation, say("This bubblewrap is older than 0.7, and cannot limit the "
                                       "total size of the files that a program writes.")};
            }
        } catch (const IsolationError& error) {
            if (is_sandbox(isolation)) {
                reasons.push_back(error.sentence());
            }
            continue;
        } catch (const std::runtime_error&) {
            return {isolation, Sentence()};  // Not its fault. The next one will fail and say why.
        }
        return {isolation, is_sandbox(isolation) ? Sentence() : joined(reasons, "\n")};
    }
    return {Isolation::limits_only, joined(reasons, "\n")};
}

const Trial& trial() {
    static const Trial only = try_each_isolation();
    return only;
}

}  // namespace

Isolation best_isolation() {
    return trial().isolation;
}

Sentence sandbox_trouble() {
    return trial().trouble;
}

void throw_no_sandbox() {
    throw Error(
        joined({say("no sandbox works here, so nothing was run: the code could reach your files."),
                sandbox_trouble(), say("If you trust the code, you can pass --no-sandbox.")},
               "\n"));
}

}  // namespace kit2048
