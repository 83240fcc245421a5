#include "sandbox/inherited_limits.hpp"

#include <array>

#include <sys/resource.h>

#include "base/input_error.hpp"

namespace kit2048 {
namespace {

struct Need {
    int resource;
    const char* flag;  // Of ulimit.
    rlim_t unit;       // In which ulimit counts.
    long long amount;  // In that unit.
};

// The runner raises most limits as far as the hard ones, and leaves these three as they are.
rlim_t allowed(int resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    const bool is_left = resource == RLIMIT_AS || resource == RLIMIT_DATA || resource == RLIMIT_CPU;
    return is_left ? limit.rlim_cur : limit.rlim_max;
}

}  // namespace

std::vector<Sentence> limits_too_low(const Limits& limits) {
    const std::array<Need, 7> needs{
        {{RLIMIT_STACK, "-s", 1024, 1024LL * limits.stack_mb},
         {RLIMIT_AS, "-v", 1024, 1024LL * (limits.memory_mb + limits.stack_mb)},
         {RLIMIT_DATA, "-d", 1024, 1024LL * limits.memory_mb},
         {RLIMIT_FSIZE, "-f", 1024, 1024LL * limits.file_mb},
         {RLIMIT_CPU, "-t", 1, limits.milliseconds / 1000 + 1},
         {RLIMIT_NPROC, "-u", 1, 4LL * limits.tasks},
         {RLIMIT_NOFILE, "-n", 1, 256}}};
    std::vector<Sentence> sentences;
    for (const auto& [resource, flag, unit, amount] : needs) {
        if (allowed(resource) / unit < static_cast<rlim_t>(amount)) {
            sentences.push_back(
                say("ulimit {flag} is {allowed}, and the kit's limits need {needed}. Start the kit "
                    "from a shell that allows as much.",
                    {{"flag", std::string(flag)},
                     {"allowed", allowed(resource) / unit},
                     {"needed", amount}}));
        }
    }
    return sentences;
}

void require_fair_limits(const Limits& limits, const Outcome& outcome) {
    if (outcome.succeeded()) {
        return;
    }
    // A small stack is common, and cannot be the cause of a syntax error.
    Limits at_stake = limits;
    if (outcome.ending != Ending::signalled &&
        outcome.err.find("stack-overflow") == std::string::npos) {
        at_stake.stack_mb = 0;
    }
    if (const std::vector<Sentence> causes = limits_too_low(at_stake); !causes.empty()) {
        throw Error(
            say("nothing was graded: a run failed, perhaps through no fault of its own. {causes}",
                {{"causes", joined(causes)}}));
    }
}

Sentence address_space_advice() {
    return allowed(RLIMIT_AS) == RLIM_INFINITY && allowed(RLIMIT_DATA) == RLIM_INFINITY
               ? Sentence()
               : say("Start the kit from a shell without ulimit -v or -d: the sanitizers and Java "
                     "reserve far more memory than they use.");
}

}  // namespace kit2048
