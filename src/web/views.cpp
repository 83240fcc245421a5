#include "web/views.hpp"

#include <algorithm>

#include "reference/problems/sample.hpp"
#include "reference/problems/write.hpp"
#include "report/html.hpp"
#include "tutor/attempts.hpp"
#include "tutor/playing.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

Json problem_view(const Problem& problem) {
    const Case sample = sample_of(problem).front();
    // The board editor knows only the usual game. Any other input is edited as text.
    const bool is_usual = problem.game() == Game() && !problem.columns;
    return {{"id", problem.id},
            {"input", is_usual ? Json() : Json(input_text(problem, {sample}))},
            {"title", in_words(full_title(problem))},
            {"has_direction", !problem.search},
            {"smallest", problem.rows.min},
            {"largest", problem.rows.max},
            {"board", rows_of(sample.board)},
            {"direction", name_of(sample.direction)}};
}

Json attempts_view(const Workspace& workspace) {
    Json attempts = Json::array();
    for (const int id : attempt_ids(workspace)) {
        try {
            const KeptAttempt attempt = kept_attempt(workspace, id);
            attempts.push_back({{"id", id},
                                {"problem", attempt.problem},
                                {"when", attempt.when},
                                {"accepted", attempt.result.verdict == Verdict::accepted},
                                {"headline", in_words(attempt.result.headline)}});
        } catch (const InputError& error) {
            attempts.push_back({{"id", id},
                                {"problem", ""},
                                {"when", 0},
                                {"accepted", false},
                                {"headline", in_words(error.sentence())}});
        }
    }
    return attempts;
}

}  // namespace

std::vector<const Problem*> problems_of(const Workspace& workspace) {
    std::vector all{workspace.own_problem};
    std::erase(all, nullptr);
    for (const Problem& problem : problems()) {
        if (workspace.own_problem == nullptr || problem.id != workspace.own_problem->id) {
            all.push_back(&problem);
        }
    }
    return all;
}

const Problem& problem_in(const Json& request, const Workspace& workspace) {
    const std::string id = request.at("problem");
    return workspace.own_problem != nullptr && workspace.own_problem->id == id
               ? *workspace.own_problem
               : find_problem(id);
}

Json stages_view(const Workspace& workspace) {
    constexpr std::array stage_ids{"done", "current", "to_do", "skipped"};
    Json view{{"current", nullptr}};
    for (const auto& [step, stage, has_changed] : step_stages(workspace)) {
        view["steps"].push_back(
            {{"name", step->name},
             {"number", step->number},
             {"title", in_words(step->title)},
             {"is_program", step->is_program()},
             {"opens_chapter", step->opens_chapter},
             {"stage", has_changed ? "changed" : stage_ids.at(static_cast<int>(stage))},
             {"file", workspace.file_of(*step).string()},
             {"can_play", can_play(*step)},
             {"has_experiment", !step->is_program() && step->exercise->plays_mistakes}});
        if (stage == Stage::current) {
            view["current"] = step->name;
        }
    }
    return view;
}

Json state_view(const Workspace& workspace) {
    Json state{{"track", workspace.track->id},
               {"workspace", fs::absolute(workspace.folder).string()},
               {"attempts", attempts_view(workspace)}};
    state.update(stages_view(workspace));
    for (const Track* track : tracks()) {
        state["tracks"].push_back({{"id", track->id}, {"name", track->language.name}});
    }
    for (const Problem* problem : problems_of(workspace)) {
        state["problems"].push_back(problem_view(*problem));
    }
    std::ranges::transform(languages(), std::back_inserter(state["languages"]), &Language::name);
    return state;
}

Json result_view(const Result& result) {
    Json view{{"accepted", result.verdict == Verdict::accepted},
              {"headline", in_words(result.headline)},
              {"html", html_from("report/result", fields_of(result))},
              {"locations", Json::array()},
              {"replay", Json::array()},
              {"input", result.counterexample ? Json(result.counterexample->input) : Json()},
              {"board", nullptr},
              {"direction", nullptr}};
    for (const Location& location : all_locations(result)) {
        view["locations"].push_back({{"line", location.line}, {"note", in_words(location.note)}});
    }
    if (result.error_line > 0) {
        view["locations"].push_back(
            {{"line", result.error_line}, {"note", in_words(result.headline)}});
    }
    for (const Sighting& sighting : result.replay) {
        view["replay"].push_back({{"line", sighting.line},
                                  {"is_wrong", sighting.is_wrong},
                                  {"html", html_from("report/scene", fields_of(sighting.scene))}});
    }
    if (result.counterexample && result.counterexample->item) {
        view["board"] = rows_of(result.counterexample->item->board);
        view["direction"] = name_of(result.counterexample->item->direction);
    }
    return view;
}

Json hint_view(const Hint& hint) {
    return {{"text", in_words(hint.text.empty()
                                  ? say("There are no more hints. The solution is a button away.")
                                  : hint.text)},
            {"change", hint.change},
            {"label",
             in_words(hint.number == 0 ? say("Hint")
                                       : say("Hint {step} of {total}",
                                             {{"step", hint.number}, {"total", hint.total}}))}};
}

Case case_from(const Json& request) {
    const auto rows = request.at("board").get<std::vector<Line>>();
    const auto is_row = [&](const Line& row) {
        return row.size() == rows.size() &&
               std::ranges::all_of(row, [](int cell) { return is_cell(cell, 1 << 20); });
    };
    const Json name = request.value("direction", Json());
    const auto* const direction = std::ranges::find_if(
        all_directions, [&](Direction each) { return name.is_null() || name == name_of(each); });
    if (rows.empty() || rows.size() > widest_readable_board || !std::ranges::all_of(rows, is_row) ||
        direction == all_directions.end()) {
        throw InputError(say("That is no square board of tiles, or no direction."));
    }
    return {Board(rows), *direction};
}

}  // namespace kit2048
