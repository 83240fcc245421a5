#include "classroom/download/labels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "classroom/download/names.hpp"

namespace kit2048 {
namespace {

using NameParts = std::vector<std::string_view>;

bool is_canvas_number(std::string_view field) {
    return is_number(field) && !field.starts_with('0');
}

bool is_text_entry(const NameParts& fields, std::size_t at) {
    return at + 1 == fields.size() && (fields[at] == "text.html" || fields[at] == "link.html");
}

bool may_follow_user(const NameParts& fields, std::size_t at) {
    return is_text_entry(fields, at) || (at + 1 < fields.size() && is_canvas_number(fields[at]));
}

std::optional<std::size_t> canvas_user_field(const NameParts& fields) {
    std::optional<std::size_t> user;
    for (std::size_t i = 1; i + 1 < fields.size(); ++i) {
        // In team_1_4021_88310_move.cpp, the short number belongs to the name.
        const bool is_better =
            !user || (*user == i - 1 && fields[*user].size() < 3 && fields[i].size() >= 3);
        if (is_canvas_number(fields[i]) && may_follow_user(fields, i + 1) && is_better) {
            user = i;
        }
    }
    return user;
}

Labels labels_by(std::optional<Label> (*label_of)(std::string_view), const Names& names) {
    Labels labels;
    for (const std::string& name : names) {
        if (const auto label = label_of(name)) {
            labels.emplace(name, *label);
        }
    }
    return labels;
}

// What all start with, up to and with a `separator`, such that something of each is left.
std::string shared_start(const Names& names, char separator) {
    std::string start = names.empty() ? "" : *names.begin();
    for (const std::string& name : names) {
        const std::string_view all_but_last(name.data(), name.size() - 1);
        start.erase(std::ranges::mismatch(start, all_but_last).in1, start.end());
    }
    return start.substr(0, start.rfind(separator) + 1);
}

constexpr std::string_view blackboard_date = "_0000-00-00-00-00-00";

std::size_t find_blackboard_date(std::string_view name) {
    const auto date = std::ranges::search(name, blackboard_date, [](char letter, char form) {
        return form == '0' ? is_number({&letter, 1}) : letter == form;
    });
    return date.empty() ? std::string_view::npos : date.begin() - name.begin();
}

// "attempt", in the site's language.
std::string word_for_attempt(const std::string& name, const Label& label) {
    const std::size_t start = label.student.size() + 1;
    return name.substr(start, find_blackboard_date(name) - start);
}

}  // namespace

std::optional<Label> canvas_label(std::string_view name) {
    const NameParts fields = split(name, "_");
    const std::size_t anon = name.starts_with("LATE_") ? 1 : 0;
    const bool is_anonymous = fields.size() > anon + 2 && fields[anon] == "anon" &&
                              fields[anon + 1].size() == 5 && may_follow_user(fields, anon + 2);
    const std::optional<std::size_t> user = is_anonymous ? anon + 1 : canvas_user_field(fields);
    if (!user) {
        return std::nullopt;
    }
    const auto start_of = [&](std::size_t field) { return fields[field].data() - name.data(); };
    Label label{.student = "", .number = std::string(fields[*user])};
    if (is_anonymous) {
        label.late = anon == 1;
        label.student = label.number = "anon_" + label.number;
    } else {
        label.late = *user > 1 && lower_case(fields[*user - 1]) == "late";
        label.student = name.substr(0, start_of(label.late ? *user - 1 : *user) - 1);
    }
    label.is_text = is_text_entry(fields, *user + 1);
    label.attempt = label.is_text ? "" : fields[*user + 1];
    label.file = name.substr(start_of(*user + 1) + (label.is_text ? 0 : label.attempt.size() + 1));
    return label;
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
    const std::string_view kind = name.substr(at + marker.size());
    const std::size_t kind_end = kind.find('_');
    return Label{
        .student = std::string(who.substr(0, gap)),
        .number = std::string(who.substr(gap + 1)),
        .file = kind_end == std::string_view::npos ? "" : std::string(kind.substr(kind_end + 1)),
        .is_text = kind.starts_with("onlinetext")};
}

std::optional<Label> blackboard_label(std::string_view name) {
    const std::size_t at = find_blackboard_date(name);
    const std::size_t word = name.substr(0, at).rfind('_');
    if (at == std::string_view::npos || word == std::string_view::npos || word == 0) {
        return std::nullopt;
    }
    const std::string_view rest = name.substr(at + blackboard_date.size());
    const bool is_receipt = rest == ".txt";
    if (!is_receipt && !rest.starts_with('_')) {
        return std::nullopt;
    }
    return Label{.student = std::string(name.substr(0, word)),
                 .file = std::string(is_receipt ? name : rest.substr(1)),
                 .attempt = std::string(name.substr(at + 1, blackboard_date.size() - 1)),
                 .is_text = is_receipt};
}

Labels canvas_labels(const Names& names) {
    return labels_by(canvas_label, names);
}

Labels moodle_labels(const Names& names) {
    return labels_by(moodle_label, names);
}

Labels blackboard_labels(const Names& names) {
    Labels labels = labels_by(blackboard_label, names);
    // People put dates in their names too, so another word counts only if a receipt has it.
    Names words{"attempt"};
    for (const auto& [name, label] : labels) {
        if (label.is_text && label.student.find('_') != std::string::npos) {
            words.insert(word_for_attempt(name, label));
        }
    }
    std::erase_if(labels, [&](const auto& named) {
        return !words.contains(word_for_attempt(named.first, named.second));
    });
    Names senders;
    for (const auto& [name, label] : labels) {
        senders.insert(label.student);
    }
    const std::string assignment = shared_start(senders, '_');
    for (auto& [name, label] : labels) {
        label.number = label.student.erase(0, assignment.size());
    }
    return labels;
}

std::string slug_of_wrapper(const std::string& wrapper) {
    const std::size_t end =
        wrapper.rfind(wrapper.ends_with("-submissions") ? "-submissions" : "_submissions_");
    return end == std::string::npos ? "" : wrapper.substr(0, end) + "-";
}

Labels github_labels(const Names& names, std::string slug) {
    slug = slug.empty() ? shared_start(names, '-') : slug;
    Labels labels;
    for (const std::string& name : names) {
        if (!slug.empty() && name.starts_with(slug) && name != slug) {
            labels.emplace(name, Label{name, name.substr(slug.size())});
        }
    }
    return labels;
}

std::size_t credible_for_canvas(const Labels& labels, const Names& users) {
    std::map<std::string, Names> names_of_user;
    std::map<std::string, Names> files_of_attachment;
    std::map<std::string, std::size_t> uses_of_attachment;
    std::map<std::pair<std::string, std::string>, int> uses_of_file;
    for (const auto& [name, label] : labels) {
        names_of_user[label.number].insert(label.student);
        files_of_attachment[label.attempt].insert(label.file);
        ++uses_of_attachment[label.attempt];
        ++uses_of_file[{label.number, label.file}];
    }
    // A team shares its attachments. A short number, or one that most have, is a homework's.
    const auto is_attachment = [&](const std::string& number) {
        const std::size_t uses = uses_of_attachment[number];
        return uses == 1 || (number.size() >= 4 && files_of_attachment[number].size() == 1 &&
                             2 * uses <= names_of_user.size());
    };
    // cs_101_20231001_kim.c and cs_101_20231002_lee.c are not the files of one user.
    const bool is_one_for_all = names_of_user.size() == 1 && labels.size() > 1;
    return std::ranges::count_if(labels, [&](const auto& named) {
        const Label& label = named.second;
        return label.late || label.is_text || label.number.starts_with("anon_") ||
               (names_of_user[label.number].size() == 1 && users.contains(label.number)) ||
               (!is_one_for_all && label.number.size() >= 3 &&
                names_of_user[label.number].size() == 1 && is_attachment(label.attempt) &&
                uses_of_file[{label.number, label.file}] == 1);
    });
}

}  // namespace kit2048
