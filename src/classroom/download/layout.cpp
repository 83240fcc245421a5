#include "classroom/download/layout.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/download/clone_scores.hpp"
#include "classroom/download/hand_in.hpp"
#include "classroom/download/names.hpp"
#include "classroom/roster/teams.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

// The first that fits is taken.
constexpr std::array layouts{
    DownloadLayout{"moodle", phrase("Moodle"), System::moodle},
    DownloadLayout{"blackboard", phrase("Blackboard"), System::blackboard},
    DownloadLayout{"canvas", phrase("Canvas"), System::canvas},
    DownloadLayout{"github", phrase("GitHub Classroom"), System::github},
    DownloadLayout{"sections", phrase("sections")},
    DownloadLayout{"plain", phrase("plain")},
};

bool is_loose_file(const Entry& entry) {
    return entry.path.size() == 1 && !entry.is_folder;
}

Label plain_label(const Entry& entry) {
    const std::string& name = entry.path.front();
    if (!is_loose_file(entry)) {
        return {name};
    }
    fs::path stem = fs::path(name).stem();
    if (language_by_extension(stem) != nullptr || stem.extension() == ".tar" ||
        stem.extension() == ".ipynb") {
        stem = stem.stem();  // kim.cpp.txt, kim.tar.gz, kim.ipynb.json
    }
    return {.student = stem, .file = name};
}

bool is_nobodys(const Entry& entry) {
    return (entry.is_skipped && entry.path.size() == 1) ||
           (is_loose_file(entry) && lower_case(plain_label(entry).student) == "readme");
}

// Whether a lone folder holds the class, rather than the work of its only student.
bool holds_the_class(const std::vector<Entry>& entries, std::size_t depth) {
    Names senders;
    for (const Entry& entry : entries) {
        if (entry.path.size() <= depth) {
            continue;
        }
        const std::string& child = entry.path[depth];
        const std::string slug = slug_of_wrapper(entry.path[depth - 1]);
        const bool is_clone = !slug.empty() && child.starts_with(slug);
        if (canvas_label(child) || moodle_label(child) || !blackboard_labels({child}).empty() ||
            is_clone) {
            return true;
        }
        if (may_hold_program(entry) && !is_exercise_name(child)) {
            senders.insert(child);
        }
    }
    return senders.size() >= 2;
}

// Zipping a folder wraps the class in it. Returns the name of that folder.
std::string unwrap(std::vector<Entry>& entries) {
    for (std::size_t depth = 1;; ++depth) {
        Names folders;
        for (const Entry& entry : entries) {
            if (entry.path.size() == depth && !entry.is_folder) {
                return "";
            }
            if (entry.path.size() >= depth && !entry.is_skipped) {
                folders.insert(entry.path[depth - 1]);
            }
        }
        if (folders.size() != 1 || moodle_label(*folders.begin())) {
            return "";
        }
        if (holds_the_class(entries, depth)) {
            std::erase_if(entries, [&](const Entry& entry) { return entry.path.size() <= depth; });
            for (Entry& entry : entries) {
                entry.path.erase(entry.path.begin(), entry.path.begin() + depth);
            }
            return *folders.begin();
        }
    }
}

// What lies at the top of a download.
struct Top {
    std::string slug;  // Of the clones, if the download tells it.
    Names canvas_users{};
    Names all{};
    Names files{};
    Names folders{};
    Names clones{};
};

Top top_of(const std::vector<Entry>& entries, const std::string& wrapper,
           const Names& canvas_users) {
    Top top{slug_of_wrapper(wrapper), canvas_users};
    for (const Entry& entry : entries) {
        top.all.insert(entry.path.front());
        (is_loose_file(entry) ? top.files : top.folders).insert(entry.path.front());
        if (entry.path.size() > 1 && entry.path[1] == ".git") {
            top.clones.insert(entry.path.front());
        }
    }
    return top;
}

Labels labels_for(System system, const Top& top) {
    switch (system) {
        case System::canvas:
            return canvas_labels(top.all);
        case System::moodle:
            return moodle_labels(top.all);
        case System::blackboard:
            return blackboard_labels(top.all);
        case System::github:
            return github_labels(top.folders, top.slug);
        default:
            return {};
    }
}

// Longer than a problem's number.
bool has_long_number(const std::string& name) {
    return std::ranges::any_of(words_of(name), [](const std::string& word) {
        return is_number(word) && word.size() >= 6;
    });
}

// A folder named 01 may be a student's too, so what it holds must then be named by ids.
bool fits_sections(const std::vector<Entry>& entries, const Top& top) {
    const Names section_words{"section", "sec", "class", "분반", "반"};
    bool all_say_so = true;
    for (const std::string& folder : top.all) {
        const Words words = words_of(folder);
        const bool says_so = std::ranges::any_of(
            words, [&](const std::string& word) { return section_words.contains(word); });
        const bool is_short = folder.size() == 1 || (is_number(folder) && folder.size() <= 3);
        if (!(says_so || is_short) || has_long_number(folder)) {
            return false;
        }
        all_say_so = all_say_so && says_so;
    }
    std::set<std::pair<std::string, std::string>> children;
    for (const Entry& entry : entries) {
        if (entry.path.size() > 1 && !entry.is_skipped) {
            children.emplace(entry.path[0], entry.path[1]);
        }
    }
    const bool has_ids = 2 * std::ranges::count_if(children | std::views::values, has_long_number) >
                         std::ssize(children);
    return top.files.empty() && children.size() > top.all.size() && (all_say_so || has_ids);
}

bool fits(const DownloadLayout& layout, const std::vector<Entry>& entries, const Top& top) {
    if (layout.system == System::none) {
        return layout.id == "plain" || fits_sections(entries, top);
    }
    if (layout.system == System::canvas) {
        const std::size_t credible =
            credible_for_canvas(canvas_labels(top.files), top.canvas_users);
        return credible > 0 && 2 * credible >= top.all.size();
    }
    const bool has_evidence = layout.system != System::github || !top.slug.empty() ||
                              (top.clones.size() > 1 && top.clones == top.folders);
    return has_evidence && !labels_for(layout.system, top).empty();
}

const DownloadLayout& layout_named(const std::string& id, const Top& top) {
    const auto* const layout = std::ranges::find(layouts, lower_case(id), &DownloadLayout::id);
    if (layout == layouts.end()) {
        std::vector<Sentence> known(layouts.size());
        std::ranges::transform(layouts, known.begin(),
                               [](const DownloadLayout& each) { return std::string(each.id); });
        throw InputError(say("there is no layout {id}; there are {known}",
                             {{"id", in_quotes(id)}, {"known", listed(known)}}));
    }
    if (layout->system != System::none && labels_for(layout->system, top).empty()) {
        throw InputError(say("no name in the download fits the {layout} layout",
                             {{"layout", say(layout->name)}}));
    }
    return *layout;
}

// Takes the section's folder off the path. Namesakes in two sections must stay apart.
std::string take_section(Entry& entry) {
    if (entry.path.size() == 1) {
        return "";
    }
    const std::string section = entry.path.front();
    entry.path.erase(entry.path.begin());
    return section + "/";
}

}  // namespace

Class find_students(std::vector<Entry> entries, const std::string& layout,
                    const Names& canvas_users) {
    std::erase_if(entries, is_nobodys);
    const std::string wrapper = unwrap(entries);
    std::erase_if(entries, is_nobodys);
    const std::optional<CloneScores> scores = take_clone_scores(entries);
    Top top = top_of(entries, wrapper, canvas_users);
    if (scores && top.slug.empty()) {
        top.slug = slug_of_clones(top.folders, *scores);
    }
    const auto fitting = [&](const DownloadLayout& each) { return fits(each, entries, top); };
    Class found{
        layout.empty() ? std::ranges::find_if(layouts, fitting) : &layout_named(layout, top), {}};
    const System system = found.layout->system;
    const Labels labels = labels_for(system, top);

    const bool has_sections = found.layout->id == "sections";
    std::map<std::string, std::vector<LabelledEntry>> hand_ins;
    for (Entry& entry : entries) {
        const std::string section = has_sections ? take_section(entry) : "";
        const bool is_section = has_sections && section.empty() && entry.is_folder;
        if (is_section || is_nobodys(entry)) {
            continue;
        }
        const auto known = labels.find(entry.path.front());
        const Label label = known != labels.end() ? known->second : plain_label(entry);
        const bool by_name = label.number.empty() || system == System::github;
        hand_ins[by_name ? "name " + section + label.student : "id " + label.number].push_back(
            {std::move(entry), label});
    }
    for (auto& [key, files] : hand_ins) {
        found.students.push_back(hand_in_of(key, std::move(files), system));
    }
    if (scores) {
        add_clone_scores(found.students, *scores);
    }
    drop_lone_teams(found.students);
    return found;
}

}  // namespace kit2048
