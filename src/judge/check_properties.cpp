// The check of chapter 6, where the student writes the tests: each law must hold for every right
// move, and catch the mistakes that it exists for.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "diagnose/exercise_failure.hpp"
#include "generator/boards.hpp"
#include "generator/families.hpp"
#include "judge/checks.hpp"
#include "reference/exercises.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

struct StudentLaw {
    std::string name;
    decltype(&merges_once) reference;
    std::vector<std::string> exists_for;
};

const std::vector<StudentLaw>& student_laws() {
    static const std::vector<StudentLaw> table{
        {"conserves_sum", conserves_sum, {"leaves_old_tiles"}},
        {"leaves_no_gaps", leaves_no_gaps, {"leaves_gap", "skips_edge_line", "missing_direction"}},
        {"rotation_invariant", rotation_invariant, {"missing_direction", "not_turned_back"}},
        {"merges_once", merges_once, {"merges_twice"}},
    };
    return table;
}

std::vector<Case> law_cases(Seed seed) {
    Random random(seed);
    std::vector<Board> boards;
    for (const Line& line : std::vector<Line>{{2},
                                              {0, 2},
                                              {2, 2},
                                              {2, 2, 4},
                                              {4, 2, 2},
                                              {2, 2, 2},
                                              {2, 2, 8},
                                              {2, 2, 4, 16},
                                              {2, 2, 2, 2}}) {
        boards.push_back(line_case(line).board);
    }
    for (const char* family :
         {"small_tiles", "chains", "sparse", "runs", "gapped_pairs", "uniform"}) {
        boards.push_back(find_family(family).make(random, {random.between(3, 7)}));
    }
    boards.emplace_back(2);
    std::vector<Case> cases;
    for (const Board& board : boards) {
        for (int orientation = 0; orientation < orientation_count; ++orientation) {
            cases.push_back({oriented(board, orientation), oriented(Direction::left, orientation)});
        }
    }
    return cases;
}

// One law, asked about one move.
struct Question {
    const StudentLaw* law;
    const Mistake* mistake;           // Null for a right move.
    int index;                        // Of the method, or of the mistake's variant.
    std::optional<Case> objection{};  // The first case on which the student's law returned false.

    const Move& move() const {
        return mistake != nullptr ? mistake->variants[index].move : methods()[index].move;
    }
    std::string function() const {
        return fmt::format("{}/{}{}", law->name, mistake != nullptr ? mistake->id + "/" : "",
                           index);
    }
    bool is_owed() const {
        return mistake != nullptr && std::ranges::count(law->exists_for, mistake->id) > 0;
    }
};

// The table shows each mistake's first variant. A law must catch all variants of its own mistakes.
std::vector<Question> questions_for(const StudentLaw& law) {
    std::vector<Question> questions;
    questions.reserve(methods().size());
    for (int index = 0; index < std::ssize(methods()); ++index) {
        questions.push_back({&law, nullptr, index});
    }
    for (const Mistake& mistake : catalogue()) {
        for (int index = 0; index < std::ssize(mistake.variants); ++index) {
            const Question question{&law, &mistake, index};
            if (question.move() && (index == 0 || question.is_owed())) {
                questions.push_back(question);
            }
        }
    }
    return questions;
}

// Returns false, with the result filled in, if the student's code did not answer them all.
bool ask(Check& check, std::vector<Question>& questions, const std::vector<Case>& cases) {
    std::vector<Call> calls;
    for (const Question& question : questions) {
        const std::string function = question.function();
        for (const Case& item : cases) {
            calls.push_back({function, item});
        }
    }
    const Replies replies = check.driver.call(calls);
    if (replies.answers.size() < calls.size()) {
        explain_early_end(check, calls[replies.answers.size()], replies.outcome);
        const Question& last = questions[replies.answers.size() / cases.size()];
        check.result.findings = {fmt::format(
            "This was in {}, given {}. A law must survive whatever board a move returns.",
            last.law->name,
            last.mistake != nullptr ? "the wrong move " + last.mistake->id : "a right move")};
        return false;
    }
    for (std::size_t i = 0; i < calls.size(); ++i) {
        Question& question = questions[i / cases.size()];
        if (replies.answers[i] != Answer{1} && !question.objection) {
            question.objection = calls[i].item;
        }
    }
    check.result.prints = prints_of(replies.outcome);
    return true;
}

void show_failure(Result& result, const Question& question, const Case& item) {
    const bool should_hold = question.mistake == nullptr;
    const std::string& law = question.law->name;
    result.verdict = Verdict::wrong_answer;
    result.headline = should_hold ? law + " rejects a right move"
                                  : law + " does not catch " + question.mistake->id;
    result.explanation =
        should_hold ? "This move is right. Your law returned false, and must return true."
                    : fmt::format("Here {}. Your law returned true, and must return false.",
                                  question.mistake->headline);
    result.counterexample = Counterexample{
        case_text(Form::move, item),
        should_hold ? "true\n" : "false\n",
        should_hold ? "false\n" : "true\n",
        {picture_of("given, move " + name_of(item.direction), item.board),
         picture_of("the move returned", question.move()(item.board, item.direction))}};
}

// The case that shows the student's law to be wrong about this move, if there is one.
std::optional<Case> refutation(const Question& question, const std::vector<Case>& cases) {
    if (question.mistake == nullptr) {
        return question.objection;
    }
    if (!question.is_owed() || question.objection) {
        return std::nullopt;
    }
    const auto missed = std::ranges::find_if(cases, [&](const Case& item) {
        return !question.law->reference(question.move(), item.board, item.direction);
    });
    return missed != cases.end() ? std::optional(*missed) : std::nullopt;
}

std::string table_of(const std::vector<Question>& questions) {
    std::vector<std::string> order;
    std::map<std::string, std::string> rows;
    bool is_too_strict = false;  // Such a law objects to everything, which catches nothing.
    for (const Question& question : questions) {
        if (question.index != 0) {
            continue;
        }
        const std::string name =
            question.mistake != nullptr ? question.mistake->id : "a right move";
        if (!rows.contains(name)) {
            order.push_back(name);
        }
        if (question.mistake == nullptr) {
            is_too_strict = question.objection.has_value();
            rows[name] += fmt::format("{:12}", is_too_strict ? "REJECTED" : "ok");
        } else {
            rows[name] += fmt::format("{:12}", is_too_strict        ? "?"
                                               : question.objection ? "caught"
                                                                    : "-");
        }
    }
    std::string table = fmt::format("{:22}{:12}{:12}{:12}{}\n", "your laws against", "sum",
                                    "no gaps", "rotation", "merge once");
    for (const std::string& name : order) {
        table += fmt::format("{:22}{}\n", name,
                             rows[name].substr(0, rows[name].find_last_not_of(' ') + 1));
    }
    return table +
           "(- means that the law does not notice that mistake. No law notices them all.)\n";
}

}  // namespace

void check_properties(Check& check) {
    const std::vector<Case> cases =
        check.own_case ? std::vector{*check.own_case} : law_cases(check.result.seed);
    Result& result = check.result;
    std::vector<Question> questions;
    for (const StudentLaw& law : student_laws()) {
        std::ranges::copy(questions_for(law), std::back_inserter(questions));
        result.groups.push_back({law.name, 0, 1});
    }
    if (!ask(check, questions, cases)) {
        return;
    }
    for (Group& group : result.groups) {
        group.passed = 1;
        for (const Question& question : questions) {
            const auto item =
                question.law->name == group.name ? refutation(question, cases) : std::nullopt;
            if (item && result.verdict == Verdict::accepted) {
                show_failure(result, question, *item);
            }
            group.passed = item ? 0 : group.passed;
        }
    }
    result.details = table_of(questions);
}

}  // namespace kit2048
