// The check of chapter 6, where the student writes the tests: each law must hold for every right
// move, and catch the mistakes that it exists for.
#include <algorithm>

#include <fmt/core.h>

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

// The rows of the student's table. The whole catalogue would not fit a screen.
constexpr std::array tabled_mistakes{
    "merges_twice",       "merges_far_pair",  "one_merge_per_line", "no_merge_across_gap",
    "leaves_gap",         "leaves_old_tiles", "skips_edge_line",    "missing_direction",
    "swapped_directions", "not_turned_back",  "stale_merge_flags"};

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
    for (const char* id : tabled_mistakes) {
        const Mistake& mistake = find_mistake(id);
        for (int index = 0; index < std::ssize(mistake.variants); ++index) {
            const Question question{&law, &mistake, index};
            if (question.move() && (index == 0 || question.is_owed())) {
                questions.push_back(question);
            }
        }
    }
    return questions;
}

WrongLaw wrong_about(const Question& question, const Case& item) {
    return {question.law->name, question.mistake, item,
            question.move()(item.board, item.direction)};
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

std::vector<Objections> objections_in(const std::vector<Question>& questions) {
    std::vector<Objections> table;
    for (const Question& question : questions) {
        if (question.index == 0) {
            auto row = std::ranges::find(table, question.mistake, &Objections::mistake);
            row = row != table.end() ? row : table.insert(row, {question.mistake});
            row->by_law.push_back(question.objection.has_value());
        }
    }
    return table;
}

ExerciseEvidence check_properties(const Check& check) {
    const std::vector<Case> cases =
        check.own_case ? std::vector{*check.own_case} : law_cases(check.seed);
    ExerciseEvidence evidence;
    std::vector<Question> questions;
    for (const StudentLaw& law : student_laws()) {
        std::ranges::copy(questions_for(law), std::back_inserter(questions));
        evidence.groups.push_back({law.name, 0, 1});
    }
    std::vector<Call> calls;
    for (const Question& question : questions) {
        std::ranges::transform(cases, std::back_inserter(calls),
                               [&, function = question.function()](const Case& item) {
                                   return check.call_of(function, item);
                               });
    }
    const auto [answers, outcome] = check.driver.call(calls);
    for (std::size_t i = 0; i < calls.size(); ++i) {
        Question& question = questions[i / cases.size()];
        if (i == answers.size()) {
            WrongLaw silent = wrong_about(question, cases[i % cases.size()]);
            silent.unanswered = calls[i];
            evidence.failures = {{silent, outcome}};
            return evidence;
        }
        if (answers[i] != Answer{1} && !question.objection) {
            question.objection = cases[i % cases.size()];
        }
    }
    for (Group& group : evidence.groups) {
        group.passed = 1;
    }
    for (const Question& question : questions) {
        if (const auto item = refutation(question, cases)) {
            evidence.failures.push_back({wrong_about(question, *item), {}});
            evidence.groups.at(question.law - student_laws().data()).passed = 0;
        }
    }
    evidence.printed = outcome.out + outcome.err;
    evidence.objections = objections_in(questions);
    return evidence;
}

}  // namespace

std::vector<Checker> property_checkers() {
    return {{"properties", move_form, check_properties}};
}

}  // namespace kit2048
