#include "classroom/results/history.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "classroom/csv.hpp"
#include "classroom/results/records.hpp"
#include "classroom/results/settings.hpp"
#include "classroom/roster/roster_columns.hpp"
#include "report/json.hpp"

namespace kit2048 {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Contents, sources, others)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Occasion, task, hand_in, total, mark)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PastRow, student, id, file_stem, points, is_late, hand_in,
                                   has_sent, line, typed_for, written)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(History, task, column, rows)

namespace {

constexpr const char* history_name = ".kit2048-history";
constexpr int history_format = 1;

PastRow past_row_in(std::map<std::string, std::string> cells, const OutFolder& out) {
    PastRow row{.student = cells["student"],
                .id = cells["id"],
                .file_stem = fs::path(cells["feedback"]).stem(),
                .is_late = !cells["late"].empty()};
    row.points = number_in(cells["points"]);
    if (row.points && fs::exists(out.root() / "gradebook.csv") && !out.is_edited("grades.csv")) {
        row.written = {*row.points};
    }
    const fs::path sources = out.root() / "sources" / row.file_stem;
    if (!row.file_stem.empty() && fs::is_directory(sources)) {
        for (const fs::path& file : entries_of(sources)) {
            row.hand_in.sources.insert(fingerprint(read_file(file)));
        }
    }
    row.has_sent = !row.hand_in.empty();
    return row;
}

// Release 1.0 kept no history, but its reports tell most of it.
History history_in_reports(const OutFolder& out) {
    History history{.task = stored_task(out.root())};
    const fs::path grades = out.root() / "grades.csv";
    const std::vector<CsvRow> rows = fs::exists(grades)
                                         ? read_csv(decode_text(read_file(grades)), grades)
                                         : std::vector<CsvRow>();
    for (std::size_t row = 1; row < rows.size(); ++row) {
        std::map<std::string, std::string> cells;
        for (std::size_t i = 0; i < std::min(rows[0].cells.size(), rows[row].cells.size()); ++i) {
            cells[rows[0].cells[i]] = rows[row].cells[i];
        }
        history.rows.push_back(past_row_in(cells, out));
    }
    return history;
}

}  // namespace

Contents contents_of(const Student& student, const Submission& submission) {
    Contents contents{.others = std::set<std::string>()};
    for (const Source& source : submission.sources) {
        contents.sources.insert(fingerprint(source.text));
    }
    if (!contents.sources.empty() && submission.refusals.empty()) {
        return contents;
    }
    // The work may be in a file that only a person can read.
    for (const Entry& entry : student.entries) {
        try {
            const bool is_readable = entry.read && !entry.is_folder && entry.refusal.empty();
            contents.others->insert(
                fingerprint(is_readable ? entry.read(most_submitted_bytes) : entry.path.back()));
        } catch (const InputError&) {
            contents.others->insert(fingerprint(entry.path.back()));
        }
    }
    return contents;
}

History read_history(const OutFolder& out) {
    const fs::path file = out.root() / history_name;
    if (!fs::exists(file)) {
        return history_in_reports(out);
    }
    try {
        const Json json = Json::parse(read_file(file));
        refuse_newer(file, json.at("format").get<int>(), history_format);
        return json.get<History>();
    } catch (const Json::exception&) {
        throw InputError(say("{file} is damaged. Delete it, and the kit will go by grades.csv.",
                             {{"file", file.string()}}));
    }
}

void store_history(const OutFolder& out, const History& history) {
    Json json = history;
    json["format"] = history_format;
    update_file(out.root() / history_name, json_text(json));
}

std::vector<Past> pasts_of(const std::vector<Student>& students, const History& history) {
    std::map<std::string, const PastRow*> by_stem;
    std::map<std::pair<std::string, std::string>, std::vector<const PastRow*>> by_name;
    for (const PastRow& row : history.rows) {
        by_stem[row.file_stem] = &row;
        by_name[{row.student, row.id}].push_back(&row);
    }
    std::map<std::pair<std::string, std::string>, int> namesakes;
    for (const Student& student : students) {
        ++namesakes[{student.name, student.id}];
    }
    std::vector<Past> pasts;
    pasts.reserve(students.size());
    for (const Student& student : students) {
        const std::pair who(student.name, student.id);
        const PastRow* const same_file = by_stem[file_stem(student)];
        Past past{same_file, same_file};
        if (by_name[who].size() == 1 && namesakes[who] == 1) {
            past.row = by_name[who].front();
        }
        if (same_file == nullptr) {
            past.hand_in = past.row;
        }
        pasts.push_back(past);
    }
    return pasts;
}

}  // namespace kit2048
