#include "classroom/pages/summary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "classroom/csv.hpp"
#include "classroom/results/records.hpp"

namespace kit2048 {
namespace {

// Empty for a result that belongs to no cluster.
std::string cluster_key(const Result& result) {
    if (result.verdict == Verdict::accepted || result.verdict == Verdict::missing) {
        return "";
    }
    if (result.language_refused) {
        return "language";
    }
    if (result.mistake || result.slip) {
        return result.mistake.value_or(result.slip.value_or(""));
    }
    return result.cause ? name_of(*result.cause) : name_of(result.verdict) + " " + result.behaviour;
}

// One that shows the wrong step teaches best, and of those the smallest.
std::pair<bool, std::size_t> rank_as_example(const Result& result) {
    return {result.scene.pictures.empty(),
            result.counterexample ? result.counterexample->input.size() : 0};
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

void add_to_cluster(Summary& summary, const std::string& key, Result result,
                    const std::string& scope) {
    const std::size_t row = summary.rows.size();
    result.name = scope;
    Cluster& cluster =
        summary.clusters.try_emplace(scope + " " + key, Cluster{result, row}).first->second;
    if (rank_as_example(result) < rank_as_example(cluster.example)) {
        cluster.example = result;
        cluster.example_row = row;
    }
    cluster.rows.push_back(row);
}

Sentence copy_flag(const Twins& twins, std::size_t row, const std::vector<Row>& rows) {
    std::vector<Argument> facts{
        {"code", twins.exercise.empty() ? say("The program") : twins.exercise}};
    if (twins.is_kits_solution) {
        return say("{code} is the same as the kit's solution.", facts);
    }
    const std::vector<std::size_t> others = twins.strangers_to(row);
    facts.push_back({"student", rows[others.front()].student});
    return others.size() == 1
               ? say("{code} is the same as that of {student}.", facts)
               : say_counted(std::ssize(others) - 1,
                             "{code} is the same as that of {student} and {count} other.",
                             "{code} is the same as that of {student} and {count} others.", facts);
}

}  // namespace

void add_student(Summary& summary, const Work& work, const Standing& standing) {
    for (const auto& [result, points] : work.parts) {
        if (const std::string key = cluster_key(result); !key.empty()) {
            add_to_cluster(summary, key, result, work.parts.size() > 1 ? result.name : "");
        }
    }
    const Result total = overall(work.parts);
    if (standing.state == State::missing) {
        add_to_cluster(summary, name_of(total.verdict), total, "");
    }
    const Student& student = work.student;
    summary.rows.push_back({student.name, student.id, standing, file_stem(student), total.verdict,
                            total.score, total.mistake.value_or(""), total.slip.value_or(""),
                            remark_on(student, work.parts), total.cause, work.by_hand});
}

void add_ungraded(Summary& summary, const Student& student, const Sentence& cause) {
    summary.rows.push_back({.student = student.name,
                            .id = student.id,
                            .standing = {.is_late = student.lateness == Lateness::late,
                                         .attention = student.attention},
                            .remark = say("not graded: {cause}", {{"cause", cause}})});
}

std::vector<Sentence> copy_flags(const Summary& summary) {
    std::vector<Sentence> flags(summary.rows.size());
    for (const auto& [code, twins] : summary.copies) {
        for (const std::size_t row : twins.rows) {
            if (twins.is_flagged()) {
                flags[row] = joined({flags[row], copy_flag(twins, row, summary.rows)});
            }
        }
    }
    return flags;
}

std::string grades_csv(const Summary& summary) {
    std::vector<std::vector<std::string>> table{
        {"student", "id", "verdict", "score", "mistake", "slip", "late", "remark", "feedback",
         "points", "attention", "automatic_points", "comment", "copy", "state"}};
    const std::vector<Sentence> copies = copy_flags(summary);
    for (const Row& row : summary.rows) {
        const Standing& standing = row.standing;
        table.push_back({row.student, row.id, row.verdict ? name_of(*row.verdict) : "",
                         row.verdict ? fmt::format("{:g}", row.score) : "", row.mistake, row.slip,
                         standing.is_late ? "late" : "", in_words(row.remark),
                         row.verdict ? "feedback/" + row.file_stem + ".html" : "",
                         points_cell(standing.points), in_words(joined(standing.attention)),
                         row.verdict ? points_text(standing.automatic) : "", row.by_hand.comment,
                         in_words(copies[table.size() - 1]), name_of(standing.state)});
    }
    return csv_text(table);
}

}  // namespace kit2048
