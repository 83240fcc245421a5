#include "diagnose/stray_lines.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "diagnose/bench_tests.hpp"
#include "diagnose/confirmation.hpp"
#include "diagnose/faults.hpp"

namespace kit2048 {
namespace {

using Attempts = std::vector<Attempt>;

long surplus_in(const std::string& output, const Problem& problem, const Test& test) {
    return std::ssize(split(output)) - std::ssize(split(expected_output(problem, test)));
}

Slip with_patch(Slip slip, const Contestant& contestant, const Code& code, const Patch& patch,
                const Sentence& note) {
    std::vector<Source> sources = sources_of(contestant.program);
    sources[code.file].text = applied(code, patch, true);
    Contestant mended = rebuilt_from(sources, contestant, contestant.sandbox);
    if (mended.program.compilation.succeeded()) {
        slip.locations = locations_of(patch, code, note, Proof::replay);
        slip.beneath.emplace(mended).leniency.is_edited = true;
    }
    return slip;
}

bool only_prints(std::string_view function, const Code& code) {
    bool prints = false;
    for (const NodePlace& place : code.places) {
        if (place.function != nullptr && place.function->name == function &&
            place.node->part == Part::simple) {
            if (!code.mentions_any(*place.node, code.bench.printing_words)) {
                return false;
            }
            prints = true;
        }
    }
    return prints;
}

// Each takes some words out of the output: a call that only prints, a print, or a label in one.
Patch silencers_in(const Code& code) {
    Patch calls;
    Patch prints;
    for (const NodePlace& place : code.places) {
        const Node& node = *place.node;
        if (node.part == Part::simple && code.mentions_any(node, code.bench.printing_words)) {
            prints.push_back({&node, Where::instead, ""});
        } else if (node.part == Part::simple && only_prints(code.tokens(node).front().text, code)) {
            calls.push_back({&node, Where::instead, ""});
        }
    }
    calls.insert(calls.end(), prints.begin(), prints.end());
    for (const Edit& edit : edits_by_rewriting(code, NameUsage(code))) {
        calls.insert(calls.end(), edit.family == fewer_words ? 1 : 0, edit.patch.front());
    }
    return calls;
}

// Tries sets of lines whose silence leaves just as many words as the answers have.
class Silencing {
public:
    Silencing(const Contestant& contestant, const Code& code, const std::vector<Test>& tests)
        : contestant_(contestant),
          tests_(tests),
          silencers_(silencers_in(code)),
          workbench_(contestant.sandbox, code, silencers_, 1) {
        for (const Test& test : tests) {
            bench_tests_.push_back(bench_test_of(contestant, test));
        }
        std::erase_if(silencers_, [&](const Change& each) { return !workbench_.can_try({each}); });
    }

    // Nothing if none does, or if several do and the tests cannot tell which line is the answer.
    std::optional<Patch> lines_to_silence() {
        if (!workbench_.is_built()) {
            return std::nullopt;
        }
        std::optional<Patch> best;
        std::vector<std::optional<std::vector<Answer>>> best_answers;
        long most_passes = -1;
        bool is_tied = false;
        for (const Patch& patch : likely_sets()) {
            const std::vector<BenchResult> results = run(patch);
            std::vector<std::optional<std::vector<Answer>>> answers;
            bool is_readable = true;
            for (const BenchResult& result : results) {
                answers.push_back(contestant_.answers_in(tests_[answers.size()].input, result));
                is_readable = is_readable && (answers.back() || !result.has_ended_well);
            }
            const long passes = std::ranges::count_if(results, &BenchResult::passed);
            if (is_readable && answers.front() && passes > most_passes) {
                std::tie(best, best_answers, most_passes, is_tied) =
                    std::tuple(patch, answers, passes, false);
            } else if (is_readable && answers.front() && passes == most_passes) {
                is_tied = is_tied || answers != best_answers;
            }
        }
        return is_tied ? std::nullopt : best;
    }

private:
    std::vector<BenchResult> run(const Patch& patch) {
        std::vector<BenchRun> runs;
        runs.reserve(bench_tests_.size());
        for (const BenchTest& test : bench_tests_) {
            runs.push_back({patch, &test});
        }
        return workbench_.run(runs);
    }

    // By counting words: for each test, what the lines print must add up to the surplus.
    std::vector<Patch> likely_sets() {
        constexpr std::size_t most_lines = 14;
        constexpr std::size_t most_sets = 16;
        const std::vector<BenchResult> usual = run({});
        Patch lines;
        std::vector<std::vector<long>> words_of_line;
        std::vector<Patch> sets;
        for (const Change& silencer : silencers_) {
            const std::vector<BenchResult> results = run({silencer});
            std::vector<long> words;
            bool has_effect = false;
            for (std::size_t i = 0; i < results.size(); ++i) {
                words.push_back(std::ssize(split(usual[i].out)) -
                                std::ssize(split(results[i].out)));
                has_effect = has_effect || split(usual[i].out) != split(results[i].out);
            }
            if (has_effect && lines.size() < most_lines) {
                lines.push_back(silencer);
                words_of_line.push_back(words);
            }
        }
        std::vector<long> surpluses(tests_.size());
        for (std::size_t i = 0; i < tests_.size(); ++i) {
            surpluses[i] = surplus_in(usual[i].out, contestant_.problem, tests_[i]);
        }
        std::multimap<int, Patch> by_size;
        for (unsigned set = 1; set < 1U << lines.size(); ++set) {
            Patch patch;
            std::vector<long> left = surpluses;
            for (std::size_t line = 0; line < lines.size(); ++line) {
                if ((set >> line & 1) != 0 && are_compatible(patch, {lines[line]})) {
                    patch.push_back(lines[line]);
                    std::ranges::transform(left, words_of_line[line], left.begin(), std::minus());
                }
            }
            bool adds_up = std::cmp_equal(patch.size(), std::popcount(set));
            for (std::size_t i = 0; i < tests_.size(); ++i) {
                adds_up = adds_up && (left[i] == 0 || !usual[i].has_ended_well);
            }
            if (adds_up) {
                by_size.emplace(std::popcount(set), patch);
            }
        }
        for (auto set = by_size.begin(); set != by_size.end() && sets.size() < most_sets; ++set) {
            sets.push_back(set->second);
        }
        return sets;
    }

    const Contestant& contestant_;
    const std::vector<Test>& tests_;
    Patch silencers_;
    Workbench workbench_;
    std::vector<BenchTest> bench_tests_;
};

bool ends_with_answer(const std::string& output, const Problem& problem, const Test& test) {
    const std::string expected = expected_output(problem, test);
    const Lines wanted = split(expected);
    const Lines words = split(output, " \t\r\n=:");
    return words.size() >= wanted.size() &&
           std::equal(wanted.rbegin(), wanted.rend(), words.rbegin());
}

}  // namespace

std::optional<Slip> has_debug_prints(const Contestant& contestant, const Attempts& attempts) {
    const auto prints_more = [&](const Attempt& attempt) {
        return attempt.failed() &&
               (attempt.outcome.succeeded() || attempt.verdict == Verdict::output_limit) &&
               (surplus_in(attempt.outcome.out, contestant.problem, attempt.test) > 0 ||
                (ends_with_answer(attempt.outcome.out, contestant.problem, attempt.test) &&
                 !read_answers(contestant.problem, attempt.test.input, attempt.outcome.out,
                               Reading::exact)));
    };
    const bool ever_ends = std::ranges::any_of(
        attempts, [](const Attempt& attempt) { return attempt.outcome.succeeded(); });
    if (contestant.leniency.reading != Reading::exact || !ever_ends ||
        !prints_more(*std::ranges::find_if(attempts, &Attempt::failed))) {
        return std::nullopt;
    }
    // From all over the small ones, since a line may print only now and then.
    std::vector<Test> tests;
    std::set<long> surpluses;
    for (const Attempt& attempt : attempts) {
        const Board& board = attempt.test.input.front().board;
        const long surplus = surplus_in(attempt.outcome.out, contestant.problem, attempt.test);
        if (prints_more(attempt) && tests.size() < 6 &&
            (tests.empty() || board.longer_side() <= 4) &&
            (surpluses.insert(surplus).second || (board.longer_side() > 2 && tests.size() < 4))) {
            tests.push_back(attempt.test);
        }
    }
    Slip slip{"debug_prints", say("prints more than the answer"),
              say("A judge reads all that is printed. Remove the debug prints and prompts, or send "
                  "them to standard error.")};
    for (std::size_t file = 0; file < std::min<std::size_t>(contestant.program.files.size(), 3);
         ++file) {
        const Code code(contestant.sandbox, contestant.program, file);
        if (const auto patch = Silencing(contestant, code, tests).lines_to_silence()) {
            return with_patch(slip, contestant, code, *patch, say("this prints what is no answer"));
        }
    }
    slip.explanation =
        joined({slip.explanation,
                say("The kit cannot tell which of the numbers is meant as the answer.")});
    return slip;
}

std::optional<Slip> expects_case_count(const Contestant& contestant, const Attempts& attempts) {
    constexpr std::size_t tries = 3;
    if (contestant.problem.cases || attempts.size() < tries ||
        !std::ranges::all_of(attempts, &Attempt::failed)) {
        return std::nullopt;
    }
    for (const Attempt& attempt : std::span(attempts).first(tries)) {
        Job job = contestant.program.job;
        job.input = "1\n" + contestant.input_of(attempt.test.input);
        if (ends_with_answer(attempt.outcome.out, contestant.problem, attempt.test) ||
            !ends_with_answer(contestant.sandbox.run(job).out, contestant.problem, attempt.test)) {
            return std::nullopt;
        }
    }
    Slip slip{"case_count", say("expects a count of cases"),
              say("It answers once a line with the number of cases is put before its input. "
                  "This problem has one case, and no such line.")};
    const Code code(contestant.sandbox, contestant.program, 0);
    for (const Edit& edit : edits_by_rewriting(code, NameUsage(code))) {
        const std::string function = code.function_at(code.line_of(edit.patch.front()));
        if (edit.family == one_case && (function == "main" || function == top_level)) {
            const Slip mended =
                with_patch(slip, contestant, code, edit.patch, say("this reads that count"));
            const Test& test = attempts.front().test;
            return mended.beneath && ends_with_answer(mended.beneath->attempt(test).outcome.out,
                                                      contestant.problem, test)
                       ? mended
                       : slip;
        }
    }
    return slip;
}

}  // namespace kit2048
