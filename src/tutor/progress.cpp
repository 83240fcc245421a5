#include "tutor/progress.hpp"

#include <algorithm>

#include "report/json.hpp"
#include "tutor/trying.hpp"

namespace kit2048 {

// Format 1 had only the first two, so the others keep their defaults.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(StepProgress, passed, hints, hinted_bug, skipped)

namespace {

constexpr int progress_format = 2;

fs::path progress_path(const Workspace& workspace) {
    return workspace.own_folder() / workspace.track->folder / "progress.json";
}

void save(const Workspace& workspace, const Progress& progress) {
    write_file(progress_path(workspace),
               json_text({{"format", progress_format}, {"exercises", progress}}));
}

std::optional<Progress> stored_progress(const Workspace& workspace) {
    const fs::path path = progress_path(workspace);
    if (!fs::exists(path)) {
        return std::nullopt;
    }
    try {
        const Json json = Json::parse(read_source(path).text);
        if (json.at("format").get<int>() > progress_format) {
            throw_too_new(path);
        }
        return json.at("exercises").get<Progress>();
    } catch (const Json::exception&) {
        workspace.on_damaged_progress({path, move_to_backups(workspace, path)});
        return std::nullopt;
    }
}

// The caller holds the lock.
Progress stored_or_rebuilt(const Workspace& workspace) {
    if (auto stored = stored_progress(workspace)) {
        return *stored;
    }
    Progress progress;
    if (workspace.own_file) {
        return progress;
    }
    for (const CourseStep* step : steps()) {
        const std::optional<Source> source = saved_source(workspace, *step);
        if (grade_step(workspace, *step, source).verdict == Verdict::accepted) {
            progress[step->name].passed = fingerprint(source.value().text);
        }
    }
    save(workspace, progress);
    return progress;
}

Stage stage_of(const Workspace& workspace, const CourseStep& step,
               const StepProgress& step_progress) {
    const std::optional<Source> source = saved_source(workspace, step);
    if (source && step_progress.passed == fingerprint(source->text)) {
        return Stage::done;
    }
    return step_progress.skipped ? Stage::skipped : Stage::to_do;
}

bool has_gone_past(const Workspace& workspace, const CourseStep& program) {
    return std::ranges::any_of(course().exercises, [&](const CourseStep& exercise) {
        return exercise.number > program.number && is_edited(workspace, exercise);
    });
}

}  // namespace

Progress load_progress(const Workspace& workspace) {
    const Descriptor lock = workspace.lock();
    return stored_or_rebuilt(workspace);
}

void update_progress(const Workspace& workspace, const CourseStep& step,
                     const std::function<void(StepProgress&)>& change) {
    const Descriptor lock = workspace.lock();
    Progress progress = stored_or_rebuilt(workspace);
    change(progress[step.name]);
    save(workspace, progress);
}

std::vector<StepStage> step_stages(const Workspace& workspace) {
    Progress progress = load_progress(workspace);
    std::vector<StepStage> stages;
    for (const CourseStep* step : steps()) {
        stages.push_back({step, stage_of(workspace, *step, progress[step->name])});
    }
    const bool has_chapters_left = std::ranges::any_of(stages, [](const StepStage& each) {
        return each.stage == Stage::to_do && !each.step->is_program();
    });
    const auto current = std::ranges::find_if(stages, [&](const StepStage& each) {
        return each.stage == Stage::to_do && !(has_chapters_left && each.step->is_program() &&
                                               has_gone_past(workspace, *each.step));
    });
    if (current != stages.end()) {
        current->stage = Stage::current;
    }
    return stages;
}

const CourseStep* current_step(const Workspace& workspace) {
    const std::vector<StepStage> stages = step_stages(workspace);
    const auto current = std::ranges::find(stages, Stage::current, &StepStage::stage);
    return current == stages.end() ? nullptr : current->step;
}

bool has_ever_passed(const Workspace& workspace, const CourseStep& step) {
    return !load_progress(workspace)[step.name].passed.empty() ||
           check_step(workspace, step).verdict == Verdict::accepted;
}

Result check_step(const Workspace& workspace, const CourseStep& step) {
    const std::optional<Source> source = saved_source(workspace, step);
    Result result = grade_step(workspace, step, source);
    if (result.verdict == Verdict::accepted) {
        update_progress(workspace, step, [&](StepProgress& step_progress) {
            step_progress.passed = fingerprint(source.value().text);
            step_progress.skipped = false;
        });
    }
    return result;
}

bool skip_step(const Workspace& workspace, const CourseStep& step) {
    if (step.is_program()) {
        update_progress(workspace, step,
                        [](StepProgress& step_progress) { step_progress.skipped = true; });
    }
    return step.is_program();
}

}  // namespace kit2048
