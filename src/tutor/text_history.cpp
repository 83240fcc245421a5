#include "tutor/text_history.hpp"

#include <algorithm>
#include <chrono>

namespace kit2048 {
namespace {

constexpr unsigned owners_only = 0600;  // The file itself may be private.

fs::path history_of(const Workspace& workspace, const fs::path& file) {
    return inside(workspace, workspace.own_folder() / "history" / file.filename());
}

fs::path last_seen_of(const Workspace& workspace, const fs::path& file) {
    return inside(workspace, history_of(workspace, file) / "last-seen");
}

fs::path old_text_at(const Workspace& workspace, const fs::path& file, int number) {
    return inside(workspace, history_of(workspace, file) / (std::to_string(number) + ".txt"));
}

}  // namespace

std::vector<OldText> old_texts(const Workspace& workspace, const fs::path& file, std::size_t most) {
    std::vector<int> numbers = numbered_files(history_of(workspace, file), ".txt");
    numbers.resize(std::min(numbers.size(), most));
    std::vector<OldText> texts;
    for (const int number : numbers) {
        const fs::path path = old_text_at(workspace, file, number);
        const auto since_1970 =
            std::chrono::file_clock::to_sys(fs::last_write_time(path)).time_since_epoch();
        texts.push_back({read_file(path), duration_cast<std::chrono::seconds>(since_1970).count()});
    }
    return texts;
}

void keep_old_text(const Workspace& workspace, const fs::path& file, const std::string& text) {
    const std::vector<int> numbers = numbered_files(history_of(workspace, file), ".txt");
    const int newest = numbers.empty() ? 0 : numbers.front();
    if (text.find_first_not_of(" \t\r\n") != std::string::npos &&
        (numbers.empty() || read_file(old_text_at(workspace, file, newest)) != text)) {
        write_file(old_text_at(workspace, file, newest + 1), text, owners_only);
    }
}

void note_found_text(const Workspace& workspace, const fs::path& file, const std::string& text) {
    const fs::path last_seen = last_seen_of(workspace, file);
    if (const std::string before = is_taken(last_seen) ? read_file(last_seen) : "";
        before != text) {
        keep_old_text(workspace, file, before);
        note_typed_text(workspace, file, text);
    }
}

void note_typed_text(const Workspace& workspace, const fs::path& file, const std::string& text) {
    write_file(last_seen_of(workspace, file), text, owners_only);
}

}  // namespace kit2048
