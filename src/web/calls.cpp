#include "web/calls.hpp"

#include "base/encoding.hpp"
#include "report/markdown_html.hpp"
#include "system/translation.hpp"
#include "tutor/attempts.hpp"
#include "tutor/editing.hpp"
#include "tutor/progress.hpp"
#include "tutor/reading.hpp"
#include "tutor/settings.hpp"
#include "tutor/step_markdown.hpp"
#include "web/views.hpp"

namespace kit2048 {
namespace {

constexpr int deepest_request = 4;

fs::path file_in(const Json& request, const Workspace& workspace) {
    return request.contains("step") ? workspace.file_of(step_in(request, workspace))
                                    : draft_of(workspace, problem_in(request, workspace));
}

Json revision_view(const Workspace& workspace, const fs::path& file) {
    const Revision revision = revision_of(workspace, file);
    return {{"text", revision.text}, {"version", revision.version}};
}

Reply state(Workspace& workspace, const Json& request) {
    if (request.contains("track")) {
        choose_track(workspace, *workspace.track);
    }
    return {state_view(workspace)};
}

Reply read_page(Workspace& workspace, const Json& request) {
    if (request.contains("problem")) {
        return {
            {{"html", markdown_as_html(in_words(task_markdown(problem_in(request, workspace))))}}};
    }
    const std::string markdown = request.contains("step")
                                     ? step_markdown(step_in(request, workspace), *workspace.track)
                                     : page_markdown("finding-a-bug", *workspace.track);
    return {{{"html", markdown_as_html(markdown, lessons_folder())}}};
}

Reply file(Workspace& workspace, const Json& request) {
    return {revision_view(workspace, file_in(request, workspace))};
}

Reply save(Workspace& workspace, const Json& request) {
    const fs::path path = file_in(request, workspace);
    const std::string text = request.at("text");
    Reply reply;
    if (request.contains("keep")) {
        const fs::path backup =
            settle_conflict(workspace, path, text, request.at("keep") == "mine");
        reply.body["message"] =
            in_words(say("The other text is kept in {backup}", {{"backup", backup.string()}}));
    } else if (save_edit(workspace, path, {text, request.at("version")})) {
        // Not the file's version: another editor may have saved again by now.
        return {{{"version", fingerprint(decode_text(text))}}};
    } else {
        reply = refusal(409, say("The file was changed somewhere else, so nothing was saved."));
    }
    reply.body.update(revision_view(workspace, path));
    return reply;
}

Reply hints(Workspace& workspace, const Json& request) {
    const CourseStep& step = step_in(request, workspace);
    Json views = Json::array();
    if (load_progress(workspace)[step.name].hints > 0) {
        std::ranges::transform(hints_so_far(workspace, step), std::back_inserter(views), hint_view);
    }
    return {{{"hints", views}}};
}

Reply solution(Workspace& workspace, const Json& request) {
    const CourseStep& step = step_in(request, workspace);
    if (!request.value("spoil", false) && load_progress(workspace)[step.name].passed.empty()) {
        return refusal(403, say("{exercise} has not passed yet. Try a hint first.",
                                {{"exercise", step.name}}));
    }
    return {{{"text", solution_of(step, *workspace.track)}}};
}

Reply reset(Workspace& workspace, const Json& request) {
    const CourseStep& step = step_in(request, workspace);
    inside(workspace, free_backup_name(workspace, workspace.file_of(step)));
    const std::optional<fs::path> backup = reset_step(workspace, step);
    Reply reply = file(workspace, request);
    reply.body["message"] =
        backup ? in_words(say("Your text is kept in {backup}", {{"backup", backup->string()}}))
               : "";
    return reply;
}

Reply skip(Workspace& workspace, const Json& request) {
    return skip_step(workspace, step_in(request, workspace))
               ? Reply()
               : refusal(400, say("Only a whole program can be skipped."));
}

Reply attempt(Workspace& workspace, const Json& request) {
    const KeptAttempt kept = kept_attempt(workspace, request.at("id"));
    return {{{"problem", kept.problem},
             {"text", kept.text},
             {"language", kept.language},
             {"result", result_view(kept.result)}}};
}

Reply forget(Workspace& workspace, const Json& request) {
    forget_attempt(workspace, request.at("id"));
    return {};
}

Reply answer(Site& site, const std::string& call, const Json& request) {
    static const std::map<std::string, Reply (*)(Workspace&, const Json&)> plain_calls{
        {"state", state},     {"read", read_page},    {"file", file},   {"save", save},
        {"hints", hints},     {"solution", solution}, {"reset", reset}, {"skip", skip},
        {"attempt", attempt}, {"forget", forget}};
    if (const auto plain = plain_calls.find(call); plain != plain_calls.end()) {
        Workspace workspace = workspace_for(site, request);
        return plain->second(workspace, request);
    }
    if (call == "progress") {
        const RunProgress progress = site.runs.progress_of(request.at("run"));
        return {
            {{"done", progress.done}, {"total", progress.total}, {"waiting", progress.is_waiting}}};
    }
    if (call == "cancel") {
        site.runs.cancel(request.at("run"));
        return {};
    }
    return call == "run"    ? run_call(site, request)
           : call == "play" ? play_call(site, request)
                            : refusal(404, say("There is no such page."));
}

}  // namespace

Reply refusal(int status, const Sentence& reason) {
    return {{{"error", in_words(reason)}}, status};
}

Workspace workspace_for(const Site& site, const Json& request) {
    Workspace workspace = site.workspace;
    workspace.track = request.contains("track")
                          ? &find_track(request.at("track").get<std::string>())
                          : &remembered_track(workspace);
    return workspace;
}

const CourseStep& step_in(const Json& request, const Workspace& workspace) {
    const CourseStep& step = find_step(request.at("step"));
    inside(workspace, workspace.file_of(step));
    return step;
}

Sentence why_too_large() {
    return say("The request is too large. A source file may have {megabytes} MB.",
               {{"megabytes", largest_source_bytes >> 20}});
}

Reply reply_to(Site& site, const std::string& call, const std::string& body) {
    // Copying a value that is nested deeply enough would overflow the stack.
    const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        return depth <= deepest_request;
    };
    try {
        return answer(site, call, Json::parse(body, is_shallow));
    } catch (const Json::exception&) {
        return refusal(400, say("The request makes no sense. Load the page again."));
    } catch (const Cancelled&) {
        Reply reply = refusal(409, say("The run was cancelled."));
        reply.body["cancelled"] = true;
        return reply;
    } catch (const TooManyRuns& error) {
        return refusal(429, error.sentence());
    } catch (const TooLarge& error) {
        return refusal(413, error.sentence());
    } catch (const InputError& error) {
        return refusal(400, error.sentence());
    } catch (const std::exception& error) {
        return refusal(500, sentence_of(error));
    }
}

}  // namespace kit2048
