// The calls that read and change the text in the editor.
#include "base/encoding.hpp"
#include "tutor/editing.hpp"
#include "tutor/text_history.hpp"
#include "web/calls.hpp"
#include "web/views.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_old_texts_shown = 50;

fs::path file_in(const Json& request, const Workspace& workspace) {
    return request.contains("step") ? workspace.file_of(step_in(request, workspace))
                                    : draft_of(workspace, problem_in(request, workspace));
}

}  // namespace

Reply file_call(Workspace& workspace, const Json& request) {
    const Revision revision = revision_of(workspace, file_in(request, workspace));
    return {{{"text", revision.text}, {"version", revision.version}}};
}

Reply save_call(Workspace& workspace, const Json& request) {
    const std::string text = request.at("text");
    if (save_edit(workspace, file_in(request, workspace), {text, request.at("version")})) {
        // Not the file's version: another editor may have saved again by now.
        return {{{"version", fingerprint(decode_text(text))}}};
    }
    Reply reply = refusal(409, say("The file was changed somewhere else, so nothing was saved."));
    reply.body.update(file_call(workspace, request).body);
    return reply;
}

Reply keep_call(Workspace& workspace, const Json& request) {
    set_aside(workspace, file_in(request, workspace), request.at("text"));
    return {};
}

Reply history_call(Workspace& workspace, const Json& request) {
    Json texts = Json::array();
    for (const auto& [text, when] :
         old_texts(workspace, file_in(request, workspace), most_old_texts_shown)) {
        texts.push_back({{"text", text}, {"when", when}});
    }
    return {{{"texts", texts}}};
}

Reply reset_call(Workspace& workspace, const Json& request) {
    const CourseStep& step = step_in(request, workspace);
    inside(workspace, free_backup_name(workspace, workspace.file_of(step)));
    const std::optional<fs::path> backup = reset_step(workspace, step);
    Reply reply = file_call(workspace, request);
    reply.body["message"] =
        backup ? in_words(say("Your text is kept in {backup}", {{"backup", backup->string()}}))
               : "";
    return reply;
}

}  // namespace kit2048
