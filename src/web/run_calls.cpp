// The calls that run the learner's code.
#include <ctime>

#include "base/encoding.hpp"
#include "base/names.hpp"
#include "grading/grading.hpp"
#include "languages/foreign.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/write.hpp"
#include "tutor/attempts.hpp"
#include "tutor/experiment.hpp"
#include "tutor/progress.hpp"
#include "tutor/trying.hpp"
#include "web/calls.hpp"
#include "web/views.hpp"

namespace kit2048 {
namespace {

std::string text_in(const Json& request, const char* key) {
    return request.value(key, Json()).is_string() ? request.at(key) : "";
}

Source pasted_in(const Json& request) {
    Source source{"program", decode_text(request.at("text").get<std::string>())};
    if (source.text.size() > largest_source_bytes) {
        throw TooLarge(why_too_large());
    }
    for (const Language* language : languages()) {
        source.name +=
            language->name == text_in(request, "language") ? language->extensions.front() : "";
    }
    if (language_of(source) == nullptr) {
        throw InputError(why_foreign(source).value_or(
            say("Its language cannot be told from this text. Choose it from the list.")));
    }
    return source;
}

Json check(const Workspace& workspace, const Json& request) {
    const CourseStep& step = step_in(request, workspace);
    const Result result = check_step(workspace, step);
    Json view = result_view(result);
    if (result.verdict == Verdict::accepted) {
        view["afterwards"] = in_words(worded(step.afterwards, *workspace.track));
    } else if (request.at("kind") == "hint") {
        view["hint"] = hint_view(next_hint(workspace, step, result));
    }
    return view;
}

Json own_main(const Workspace& workspace, const Json& request) {
    const std::string input = text_in(request, "input");
    return result_view(
        run_step(workspace, step_in(request, workspace),
                 input.empty() ? std::nullopt : std::optional(Source{"input", input})));
}

Json judge(const Workspace& workspace, const Json& request) {
    GradeOptions options = workspace.options;
    options.replay = true;
    const Problem& problem = problem_in(request, workspace);
    const Source source = pasted_in(request);
    const Result result = grade_program(source, problem, options);
    Json view = result_view(result);
    if (const auto id = keep_attempt(workspace, {problem.id, text_in(request, "language"),
                                                 source.text, result, std::time(nullptr)})) {
        view["attempt"] = *id;
    } else {
        view["notice"] = in_words(say(
            "This attempt was not kept, since {count} are kept already. Forget some to make room.",
            {{"count", most_attempts}}));
    }
    return view;
}

Json try_board(const Workspace& workspace, const Json& request) {
    const Problem& problem = problem_in(request, workspace);
    GradeOptions options = workspace.options;
    if (request.contains("input")) {
        options.input = {"input", decode_text(text_in(request, "input"))};
    } else {
        Case item = case_from(request);
        item.moves = problem.search;
        options.input = {"board", input_text(problem, {item})};
    }
    options.replay = true;
    return result_view(grade_program(pasted_in(request), problem, options));
}

Json experiment(const Workspace& workspace, const Json& /*request*/) {
    inside(workspace, add_experiment(workspace));
    const ExperimentRun run = run_experiment(workspace, workspace.options.seed);
    Result result;
    result.verdict = run.all_held ? Verdict::accepted : Verdict::wrong_answer;
    result.headline = run.all_held ? say("every property held") : say("a property failed");
    result.headline = run.compiled ? result.headline : say("does not compile");
    result.findings = remarks_on(run);
    result.details = run.output;
    return result_view(result);
}

struct RunKind {
    std::string name;
    Json (*run)(const Workspace&, const Json&);
};

}  // namespace

Reply run_call(Site& site, const Json& request) {
    static const std::vector<RunKind> kinds{{"check", check},   {"hint", check},
                                            {"main", own_main}, {"judge", judge},
                                            {"try", try_board}, {"experiment", experiment}};
    const RunKind& kind =
        find_named(kinds, &RunKind::name, phrase("run"), text_in(request, "kind"));
    Workspace workspace = workspace_for(site, request);
    Reply reply;
    site.runs.run(text_in(request, "run"), workspace.options, [&](const GradeOptions& options) {
        site.own_move.reset();  // The game is over, and its sandbox need not wait.
        workspace.options = options;
        reply.body = kind.run(workspace, request);
    });
    return reply;
}

Reply play_call(Site& site, const Json& request) {
    const Workspace workspace = workspace_for(site, request);
    const CourseStep& step = step_in(request, workspace);
    if (!can_play(step)) {
        throw InputError(say("{exercise} is no whole move, so it cannot be played with.",
                             {{"exercise", step.name}}));
    }
    const Case item = case_from(request);
    const Source source = read_source(workspace.file_of(step));
    Reply reply{{{"board", rows_of(board_of(right_answer(item), item.board.size()))}}};
    site.runs.run(text_in(request, "run"), workspace.options, [&](const GradeOptions& options) {
        // Put back only if the move is not cancelled.
        std::unique_ptr<OwnMove> own_move = std::move(site.own_move);
        if (!own_move || !own_move->is_of(source)) {
            own_move = std::make_unique<OwnMove>(source, step, options);
        }
        const std::optional<Result> fault =
            own_move->fault_on(text_in(request, "game"), item, options);
        site.own_move = std::move(own_move);
        reply.body["differs"] = fault.has_value();
        reply.body["result"] = fault ? result_view(*fault) : Json();
    });
    return reply;
}

}  // namespace kit2048
