#include "classroom/layout.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/text.hpp"
#include "judge/exercise.hpp"
#include "languages/language.hpp"
#include "system/archive.hpp"

namespace kit2048 {
namespace {

bool is_number(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_loose_file(const Entry& entry) {
    return entry.path.size() == 1 && !entry.is_folder;
}

Label plain_label(const Entry& entry) {
    const std::string& name = entry.path.front();
    if (!is_loose_file(entry)) {
        return {name};
    }
    fs::path stem = fs::path(name).stem();
    if (language_by_extension(stem) != nullptr || stem.extension() == ".tar") {
        stem = stem.stem();  // kim.cpp.txt, kim.tar.gz
    }
    return {.student = stem, .file = name};
}

// Canvas turns a second move.cpp into move-1.cpp.
std::string without_repeat_number(const std::string& file) {
    const std::string stem = fs::path(file).stem();
    const std::size_t dash = stem.rfind('-');
    const bool is_repeat =
        dash != std::string::npos && stem.size() - dash <= 3 && is_number(stem.substr(dash + 1));
    return is_repeat ? stem.substr(0, dash) + fs::path(file).extension().string() : file;
}

bool is_exercise_name(const std::string& name) {
    return std::ranges::count(exercises(), name, &Exercise::file_name) > 0;
}

// Whether a lone folder holds the class, rather than the work of its only student.
bool holds_the_class(const std::vector<Entry>& entries, std::size_t depth) {
    std::set<std::string> senders;
    for (const Entry& entry : entries) {
        if (entry.path.size() <= depth) {
            continue;
        }
        const std::string& child = entry.path[depth];
        if (canvas_label(child) || moodle_label(child)) {
            return true;
        }
        const std::string& name = entry.path.back();
        if ((language_by_extension(name) != nullptr || is_archive_name(name)) &&
            !is_exercise_name(child)) {
            senders.insert(child);
        }
    }
    return senders.size() >= 2;
}

// Zipping a folder wraps the class in it.
void unwrap(std::vector<Entry>& entries) {
    for (std::size_t depth = 1;; ++depth) {
        std::set<std::string> folders;
        for (const Entry& entry : entries) {
            if (entry.path.size() == depth && !entry.is_folder) {
                return;
            }
            if (entry.path.size() >= depth && !entry.is_skipped) {
                folders.insert(entry.path[depth - 1]);
            }
        }
        if (folders.size() != 1 || moodle_label(*folders.begin())) {
            return;
        }
        if (holds_the_class(entries, depth)) {
            std::erase_if(entries, [&](const Entry& entry) { return entry.path.size() <= depth; });
            for (Entry& entry : entries) {
                entry.path.erase(entry.path.begin(), entry.path.begin() + depth);
            }
            return;
        }
    }
}

bool fits_moodle(const std::vector<Entry>& entries) {
    return std::ranges::any_of(
        entries, [](const Entry& entry) { return moodle_label(entry.path.front()).has_value(); });
}

// A plain name can look like one of Canvas's by chance, so most names must.
bool fits_canvas(const std::vector<Entry>& entries) {
    std::set<std::string> all;
    std::set<std::string> canvas;
    for (const Entry& entry : entries) {
        all.insert(entry.path.front());
        if (is_loose_file(entry) && canvas_label(entry.path.front())) {
            canvas.insert(entry.path.front());
        }
    }
    return !canvas.empty() && 2 * canvas.size() >= all.size();
}

// The first that fits is taken.
constexpr std::array layouts{
    DownloadLayout{phrase("Moodle"), fits_moodle, moodle_label},
    DownloadLayout{phrase("Canvas"), fits_canvas, canvas_label},
    DownloadLayout{phrase("plain"), [](const std::vector<Entry>&) { return true; },
                   [](std::string_view) { return std::optional<Label>(); }},
};

const DownloadLayout* layout_of(const std::vector<Entry>& entries) {
    return &*std::ranges::find_if(
        layouts, [&](const DownloadLayout& layout) { return layout.fits(entries); });
}

Label label_of(const Entry& entry, const DownloadLayout& layout) {
    const std::optional<Label> label = layout.label(entry.path.front());
    return label ? *label : plain_label(entry);
}

void drop_readme(std::vector<Entry>& entries) {
    std::erase_if(entries, [](const Entry& entry) {
        return is_loose_file(entry) && lower_case(plain_label(entry).student) == "readme";
    });
}

}  // namespace

std::optional<Label> canvas_label(std::string_view name) {
    const std::vector<std::string_view> words = split(name, "_");
    std::optional<std::size_t> id;
    for (std::size_t i = 1; i + 2 < words.size(); ++i) {
        // In team_1_4021_88310_move.cpp, the short number belongs to the name.
        const bool is_better =
            !id || (*id == i - 1 && words[*id].size() < 3 && words[i].size() >= 3);
        if (is_number(words[i]) && is_number(words[i + 1]) && is_better) {
            id = i;
        }
    }
    if (!id) {
        return std::nullopt;
    }
    const bool late = *id > 1 && lower_case(words[*id - 1]) == "late";
    const auto start_of = [&](std::size_t word) { return words[word].data() - name.data(); };
    return Label{.student = std::string(name.substr(0, start_of(late ? *id - 1 : *id) - 1)),
                 .id = std::string(words[*id]),
                 .file = std::string(name.substr(start_of(*id + 1) + words[*id + 1].size() + 1)),
                 .attempt = std::string(words[*id + 1]),
                 .late = late};
}

std::optional<Label> moodle_label(std::string_view name) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = name.find(marker);
    const std::string_view who = name.substr(0, at);
    const std::size_t gap = who.rfind('_');
    if (at == std::string_view::npos || gap == std::string_view::npos || gap == 0 ||
        !is_number(who.substr(gap + 1))) {
        return std::nullopt;
    }
    const std::size_t kind_end = name.find('_', at + marker.size());  // "file" or "onlinetext"
    return Label{
        .student = std::string(who.substr(0, gap)),
        .id = std::string(who.substr(gap + 1)),
        .file = kind_end == std::string_view::npos ? "" : std::string(name.substr(kind_end + 1))};
}

Class find_students(std::vector<Entry> entries) {
    drop_readme(entries);
    unwrap(entries);
    std::erase_if(entries,
                  [](const Entry& entry) { return entry.is_skipped && entry.path.size() == 1; });
    drop_readme(entries);
    Class found{layout_of(entries), {}};

    // The latest attempts first, so that each file's name is taken by its latest.
    std::ranges::stable_sort(entries, std::greater(), [&](const Entry& entry) {
        const std::string attempt = label_of(entry, *found.layout).attempt;
        return std::pair(attempt.size(), attempt);
    });
    std::map<std::string, Student> students;
    for (Entry& entry : entries) {
        const Label label = label_of(entry, *found.layout);
        const std::string key = label.id.empty() ? "name " + label.student : "id " + label.id;
        Student& student =
            students.try_emplace(key, Student{label.student, label.id, label.late, key})
                .first->second;
        if (!label.file.empty()) {
            entry.path.front() =
                label.attempt.empty() ? label.file : without_repeat_number(label.file);
        } else if (entry.path.size() > 1) {
            entry.path.erase(entry.path.begin());
        }
        if (label.attempt.empty() ||
            std::ranges::count(student.entries, entry.path, &Entry::path) == 0) {
            student.entries.push_back(std::move(entry));
        }
    }
    for (auto& [key, student] : students) {
        found.students.push_back(std::move(student));
    }
    return found;
}

}  // namespace kit2048
