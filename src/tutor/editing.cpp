#include "tutor/editing.hpp"

namespace kit2048 {
namespace {

void require_small(const std::string& text) {
    if (text.size() > largest_source_bytes) {
        throw TooLarge(
            say("The text is over {megabytes} MB, the limit for a source file, and was not saved.",
                {{"megabytes", largest_source_bytes >> 20}}));
    }
}

}  // namespace

fs::path draft_of(const Workspace& workspace, const Problem& problem) {
    return workspace.own_folder() / "drafts" / (problem.id + ".txt");
}

Revision revision_of(const Workspace& workspace, const fs::path& file) {
    const std::string text = is_taken(file) ? read_source(inside(workspace, file)).text : "";
    return {text, fingerprint(text)};
}

bool save_edit(const Workspace& workspace, const fs::path& file, const Revision& edit) {
    require_small(edit.text);
    const Descriptor lock = workspace.lock();
    const Revision saved = revision_of(workspace, file);
    if (saved.version == edit.version && saved.text != edit.text) {
        write_file(inside(workspace, file), edit.text);
    }
    return saved.version == edit.version || saved.text == edit.text;
}

fs::path settle_conflict(const Workspace& workspace, const fs::path& file, const std::string& text,
                         bool text_stays) {
    require_small(text);
    const Descriptor lock = workspace.lock();
    const fs::path real = inside(workspace, file);
    fs::path backup = inside(workspace, free_backup_name(workspace, file));
    write_file(backup, !text_stays ? text : is_taken(real) ? read_file(real) : "");
    if (text_stays) {
        write_file(real, text);
    }
    return backup;
}

}  // namespace kit2048
