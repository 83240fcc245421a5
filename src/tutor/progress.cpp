#include "tutor/progress.hpp"

#include "base/input_error.hpp"
#include "diagnose/grading.hpp"
#include "report/json.hpp"

namespace kit2048 {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, passed, hints)

namespace {

constexpr int progress_format = 1;

fs::path progress_path(const Workspace& workspace) {
    return workspace.own_folder() / "progress.json";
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
            throw InputError(say("{file} was written by a newer kit2048. Upgrade to go on with it.",
                                 {{"file", path.string()}}));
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
    for (const Chapter& chapter : course().chapters) {
        const Source source = read_source(workspace.file_of(chapter));
        if (is_edited(workspace, chapter) &&
            grade_exercise(source, *chapter.exercise, workspace.options).verdict ==
                Verdict::accepted) {
            progress[chapter.exercise->name].passed = fingerprint(source.text);
        }
    }
    save(workspace, progress);
    return progress;
}

}  // namespace

Progress load_progress(const Workspace& workspace) {
    const Descriptor lock = workspace.lock();
    return stored_or_rebuilt(workspace);
}

void update_standing(const Workspace& workspace, const Chapter& chapter,
                     const std::function<void(Standing&)>& change) {
    const Descriptor lock = workspace.lock();
    Progress progress = stored_or_rebuilt(workspace);
    change(progress[chapter.exercise->name]);
    save(workspace, progress);
}

bool is_finished(const Workspace& workspace, const Progress& progress, const Chapter& chapter) {
    const auto standing = progress.find(chapter.exercise->name);
    const fs::path file = workspace.file_of(chapter);
    return standing != progress.end() && fs::exists(file) &&
           standing->second.passed == fingerprint(read_source(file).text);
}

const Chapter* current_chapter(const Workspace& workspace) {
    const Progress progress = load_progress(workspace);
    for (const Chapter& chapter : course().chapters) {
        if (!is_finished(workspace, progress, chapter)) {
            return &chapter;
        }
    }
    return nullptr;
}

std::vector<ChapterStage> chapter_stages(const Workspace& workspace) {
    const Progress progress = load_progress(workspace);
    std::vector<ChapterStage> stages;
    Stage unfinished = Stage::current;
    for (const Chapter& chapter : course().chapters) {
        stages.push_back({&chapter, is_finished(workspace, progress, chapter)
                                        ? Stage::done
                                        : std::exchange(unfinished, Stage::to_do)});
    }
    return stages;
}

bool has_ever_passed(const Workspace& workspace, const Chapter& chapter) {
    return !load_progress(workspace)[chapter.exercise->name].passed.empty() ||
           (is_edited(workspace, chapter) &&
            check_exercise(workspace, chapter).verdict == Verdict::accepted);
}

Result check_exercise(const Workspace& workspace, const Chapter& chapter) {
    const Source source = read_source(workspace.file_of(chapter));
    Result result = grade_exercise(source, *chapter.exercise, workspace.options);
    if (result.verdict == Verdict::accepted) {
        update_standing(workspace, chapter,
                        [&](Standing& standing) { standing.passed = fingerprint(source.text); });
    }
    return result;
}

}  // namespace kit2048
