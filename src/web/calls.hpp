// What the page may ask, as JSON. Each call is one of the tutor's or the grader's.
#pragma once

#include "report/json.hpp"
#include "tutor/playing.hpp"
#include "web/run_queue.hpp"

namespace kit2048 {

struct Site {
    Workspace workspace;
    RunQueue runs{};
    std::unique_ptr<OwnMove> own_move{};  // Only a run whose turn it is may touch it.
};

struct Reply {
    Json body = Json::object();
    int status = 200;
};

Reply refusal(int status, const Sentence& reason);
Sentence why_too_large();

// Whatever the body holds, it replies.
Reply reply_to(Site& site, const std::string& call, const std::string& body);

// A request names its track, so that another tab's choice cannot send it to another file.
Workspace workspace_for(const Site& site, const Json& request);

// Throws an InputError if its file is a link that leads out of the workspace.
const CourseStep& step_in(const Json& request, const Workspace& workspace);

// In text_calls.cpp.
Reply file_call(Workspace& workspace, const Json& request);
Reply save_call(Workspace& workspace, const Json& request);
Reply keep_call(Workspace& workspace, const Json& request);
Reply history_call(Workspace& workspace, const Json& request);
Reply reset_call(Workspace& workspace, const Json& request);

// In run_calls.cpp.
Reply run_call(Site& site, const Json& request);
Reply play_call(Site& site, const Json& request);

}  // namespace kit2048
