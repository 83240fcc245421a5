#include "classroom/download/feedback_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/foreign.hpp"
#include "languages/language.hpp"
#include "languages/python/notebook.hpp"

namespace kit2048 {

std::optional<std::size_t> feedback_kind_for(const std::string& own_file) {
    std::string extension = lower_case(fs::path(own_file).extension().string());
    if (language_by_extension(own_file) != nullptr || is_header(own_file) ||
        why_foreign({own_file, ""}) || extension == ".md" || extension.empty()) {
        extension = ".txt";
    } else if (extension == ".htm") {
        extension = ".html";
    } else if (extension == ".json") {
        extension = ".ipynb";  // A notebook is JSON too.
    }
    const auto* const kind = std::ranges::find(feedback_kinds, extension);
    return kind == feedback_kinds.end() ? std::nullopt
                                        : std::optional<std::size_t>(kind - feedback_kinds.begin());
}

std::optional<PackedFile> feedback_file(const Student& student, const std::string& text,
                                        const std::string& page) {
    const std::string& name = student.feedback_name;
    if (name.empty()) {
        return std::nullopt;
    }
    if (name.ends_with(".zip")) {
        return PackedFile{name, zip_of({{"feedback.html", page}, {"feedback.txt", text}})};
    }
    if (name.ends_with(".ipynb")) {
        return PackedFile{name, notebook_showing(text)};
    }
    return PackedFile{name, name.ends_with(".html") ? page : text};
}

}  // namespace kit2048
