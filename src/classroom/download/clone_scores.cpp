#include "classroom/download/clone_scores.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/csv.hpp"

namespace kit2048 {
namespace {

std::string cell_under(const std::string& title, const CsvRow& header, const CsvRow& row) {
    const std::size_t column = std::ranges::find(header.cells, title) - header.cells.begin();
    return column < std::min(header.cells.size(), row.cells.size())
               ? printable(lower_case(row.cells[column]))
               : "";
}

CloneScore score_in(const CsvRow& header, const CsvRow& row) {
    CloneScore score{.has_submitted = !cell_under("submission_tag", header, row).empty()};
    if (const std::string late = cell_under("late", header, row);
        late == "true" || late == "false") {
        score.lateness = late == "true" ? Lateness::late : Lateness::on_time;
    }
    return score;
}

}  // namespace

std::optional<CloneScores> take_clone_scores(std::vector<Entry>& entries) {
    const auto file = std::ranges::find_if(entries, [](const Entry& entry) {
        return entry.path_text() == "scores.csv" && !entry.is_folder && entry.refusal.empty();
    });
    if (file == entries.end()) {
        return std::nullopt;
    }
    constexpr std::size_t largest_table_bytes = 64 << 20;
    const std::vector<CsvRow> rows =
        read_csv(decode_text(file->read(largest_table_bytes)), "scores.csv");
    if (rows.empty() || std::ranges::count(rows.front().cells, "submission_tag") == 0) {
        return std::nullopt;
    }
    entries.erase(file);
    CloneScores scores;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const CloneScore score = score_in(rows.front(), rows[i]);
        CloneScore& kept =
            scores.try_emplace(cell_under("username", rows.front(), rows[i]), score).first->second;
        // Of several submissions, the table does not say which the clone holds.
        kept.lateness = kept.lateness == score.lateness ? score.lateness : Lateness::unknown;
    }
    scores.erase("");
    return scores;
}

std::string slug_of_clones(const Names& clones, const CloneScores& scores) {
    std::string slug;
    for (const std::string& clone : clones) {
        for (const auto& [user, score] : scores) {
            // The users `r` and `bob-r` both fit hw-bob-r, so the shortest is right.
            if (lower_case(clone).ends_with("-" + user) &&
                (slug.empty() || clone.size() - user.size() < slug.size())) {
                slug = clone.substr(0, clone.size() - user.size());
            }
        }
    }
    return slug;
}

void add_clone_scores(std::vector<Student>& students, CloneScores scores) {
    for (Student& student : students) {
        if (const auto score = scores.extract(lower_case(student.number))) {
            student.lateness = score.mapped().lateness;
        }
    }
    for (const auto& [user, score] : scores) {
        if (score.has_submitted) {
            students.push_back(
                {.name = user,
                 .id = user,
                 .lateness = score.lateness,
                 .key = "score " + user,
                 .filed_as = user,
                 .number = user,
                 .attention = {say("scores.csv has a submission, but there is no clone. "
                                   "It may be a team-mate's.")}});
        }
    }
}

}  // namespace kit2048
