#include "classroom/summary.hpp"

#include <fmt/core.h>

#include "classroom/csv.hpp"
#include "classroom/records.hpp"
#include "reference/mistakes/catalogue.hpp"

namespace kit2048 {
namespace {

// Empty for a result that belongs to no cluster.
std::string cluster_key(const Result& result) {
    if (result.verdict == Verdict::accepted || result.verdict == Verdict::missing) {
        return "";
    }
    if (result.mistake || result.slip) {
        return result.mistake.value_or(result.slip.value_or(""));
    }
    return result.cause ? name_of(*result.cause) : name_of(result.verdict) + " " + result.behaviour;
}

// What the watcher saw is of one student's program, and no heading for a group.
Result as_example(Result result) {
    constexpr std::array by_cause{
        phrase("a move makes a wrong board"),
        phrase("a board or a flag is shared, stale or not restored"),
        phrase("the search leaves sequences out, or plays too many or too few moves"),
        phrase("the correct board is made, but the wrong number is taken")};
    if (result.mistake) {
        result.headline = say(find_mistake(*result.mistake).headline);
        result.slip.reset();
    } else if (result.cause && !result.slip) {
        result.headline = say(by_cause.at(static_cast<int>(*result.cause)));
        result.findings = {say("Each student's page shows where.")};
        result.behaviour.clear();
        result.counterexample.reset();
    }
    return result;
}

std::size_t example_size(const Result& result) {
    return result.counterexample ? result.counterexample->input.size() : 0;
}

Sentence remark_on(const Student& student, const std::vector<Marked>& parts) {
    std::vector<Sentence> sentences{say("{headline}.", {{"headline", overall(parts).headline}})};
    for (const auto& [result, points] : parts) {
        if (result.verdict == Verdict::missing) {
            std::ranges::copy(result.findings, std::back_inserter(sentences));
        }
        std::ranges::copy(result.warnings, std::back_inserter(sentences));
    }
    sentences.push_back(student.note);
    return joined(sentences);
}

}  // namespace

void add_student(Summary& summary, const Student& student, const std::vector<Marked>& parts) {
    const std::size_t row = summary.rows.size();
    for (const auto& [result, points] : parts) {
        if (const std::string key = cluster_key(result); !key.empty()) {
            const std::string scope = parts.size() > 1 ? result.name : "";
            Cluster& cluster =
                summary.clusters
                    .try_emplace(fmt::format("{} {}", scope, key), Cluster{as_example(result)})
                    .first->second;
            if (example_size(result) < example_size(cluster.example)) {
                cluster.example = as_example(result);
            }
            cluster.example.name = scope;
            cluster.rows.push_back(row);
        }
    }
    const Result total = overall(parts);
    summary.rows.push_back({student.name, student.id, student.late, file_stem(student),
                            total.verdict, total.score, total.mistake.value_or(""),
                            total.slip.value_or(""), remark_on(student, parts)});
}

void add_ungraded(Summary& summary, const Student& student, const Sentence& cause) {
    summary.rows.push_back({.student = student.name,
                            .id = student.id,
                            .late = student.late,
                            .remark = say("not graded: {cause}", {{"cause", cause}})});
}

std::string grades_csv(const Summary& summary) {
    std::vector<std::vector<std::string>> table{
        {"student", "id", "verdict", "score", "mistake", "slip", "late", "remark", "feedback"}};
    for (const Row& row : summary.rows) {
        table.push_back({row.student, row.id, row.verdict ? name_of(*row.verdict) : "",
                         row.verdict ? fmt::format("{:g}", row.score) : "", row.mistake, row.slip,
                         row.late ? "late" : "", in_words(row.remark),
                         row.verdict ? "feedback/" + row.file_stem + ".html" : ""});
    }
    return csv_text(table);
}

}  // namespace kit2048
