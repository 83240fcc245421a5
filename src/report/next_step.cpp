#include "report/next_step.hpp"

namespace kit2048 {
namespace {

Sentence step_for_slip(const std::string& slip) {
    static const std::map<std::string, const char*> steps{
        {"debug_prints", phrase("Next: print only the answer, and nothing beside it.")},
        {"uses_local_file", phrase("Next: read standard input, and print to standard output.")},
        {"case_label", phrase("Next: print each case's label exactly as the statement has it.")},
        {"punctuation", phrase("Next: print the numbers alone, with spaces between them.")},
        {"other_problem", phrase("Next: read the statement again, and solve that problem.")},
        {"no_output", phrase("Next: print the answer.")},
        {"no_input", phrase("Next: read the input, as the statement gives it.")},
        {"case_count", phrase("Next: read the input, as the statement gives it.")},
        {"waits_for_key", phrase("Next: remove the pause that waits for a key.")},
        {"exit_status", phrase("Next: end the program with the exit status 0.")}};
    return steps.contains(slip) ? say(steps.at(slip))
                                : say("Next: make your output look exactly like the statement's.");
}

}  // namespace

Sentence next_step(const Result& result) {
    if (result.verdict == Verdict::accepted) {
        return say("Next: nothing needs fixing. Could you make it shorter, or faster?");
    }
    if (result.verdict == Verdict::missing) {
        return say("Next: hand in your own source code, once, or tell your instructor if you did.");
    }
    if (result.language_refused) {
        return say("Next: write it in a language that the assignment allows.");
    }
    if (result.verdict == Verdict::compile_error) {
        return say("Next: fix the first error that the compiler names, and compile again.");
    }
    if (result.slip) {
        return step_for_slip(*result.slip);
    }
    if (!result.locations.empty()) {
        return say("Next: start at the marked line, and follow a small board through it.");
    }
    if (result.verdict == Verdict::time_limit) {
        return say("Next: look for a loop that never ends, and then for work that is done twice.");
    }
    return result.counterexample
               ? say("Next: run your code on the input above, and print the board after each step.")
               : say("Next: run your code on the smallest board, and compare it with the rules.");
}

}  // namespace kit2048
