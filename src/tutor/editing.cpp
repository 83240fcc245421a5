#include "tutor/editing.hpp"

#include "base/encoding.hpp"
#include "tutor/text_history.hpp"

namespace kit2048 {
namespace {

void require_small(const std::string& text) {
    if (text.size() > largest_source_bytes) {
        throw TooLarge(
            say("The text is over {megabytes} MB, the limit for a source file, and was not saved.",
                {{"megabytes", largest_source_bytes >> 20}}));
    }
}

// The caller holds the lock.
Revision found_in(const Workspace& workspace, const fs::path& file) {
    const std::string text = is_taken(file) ? read_source(inside(workspace, file)).text : "";
    note_found_text(workspace, file, text);
    return {text, fingerprint(text)};
}

}  // namespace

fs::path draft_of(const Workspace& workspace, const Problem& problem) {
    return workspace.own_folder() / "drafts" / (problem.id + ".txt");
}

Revision revision_of(const Workspace& workspace, const fs::path& file) {
    const Descriptor lock = workspace.lock();
    return found_in(workspace, file);
}

bool save_edit(const Workspace& workspace, const fs::path& file, const Revision& edit) {
    require_small(edit.text);
    const fs::path real = inside(workspace, file);
    const Descriptor lock = workspace.lock();
    const Revision saved = found_in(workspace, file);
    if (saved.text == edit.text) {
        return true;
    }
    if (saved.version != edit.version) {
        keep_old_text(workspace, file, edit.text);
        return false;
    }
    write_file(real, edit.text);
    note_typed_text(workspace, file, decode_text(edit.text));
    return true;
}

void set_aside(const Workspace& workspace, const fs::path& file, const std::string& text) {
    require_small(text);
    const Descriptor lock = workspace.lock();
    keep_old_text(workspace, file, text);
}

}  // namespace kit2048
