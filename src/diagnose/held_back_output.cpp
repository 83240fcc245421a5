#include "diagnose/held_back_output.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/language.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {

std::optional<Slip> holds_back_output(const Contestant& contestant,
                                      const std::vector<Attempt>& attempts) {
    // A buffer that fills up is written out, so a long answer loses only its end.
    const auto stops_short = [&](const Attempt& attempt) {
        const std::string expected = expected_output(contestant.problem, attempt.test);
        return attempt.outcome.succeeded() &&
               split(attempt.outcome.out).size() < split(expected).size();
    };
    const auto find_cure = contestant.program.language->held_back_output;
    if (find_cure == nullptr || !std::ranges::all_of(attempts, stops_short)) {
        return std::nullopt;
    }
    const Sentence cure = find_cure(contestant.program);
    return cure.empty() ? std::nullopt
                        : std::optional(Slip{"no_output", say("never flushes its output"), cure});
}

}  // namespace kit2048
