#include "classroom/grade_class.hpp"

#include <algorithm>
#include <mutex>

#include "base/text.hpp"
#include "classroom/class_files.hpp"
#include "classroom/feedback_page.hpp"
#include "classroom/records.hpp"
#include "classroom/settings.hpp"
#include "diagnose/file_list.hpp"
#include "system/parallel.hpp"

namespace kit2048 {
namespace {

std::string inputs_of(const Submission& submission, std::string settings) {
    for (const Source& source : submission.sources) {
        settings += '\n' + source.name + fingerprint(source.text) + toolchain_of(source);
    }
    for (const std::string& path : submission.skipped) {
        settings += '\n' + path;
    }
    for (const Sentence& refusal : submission.refusals) {
        settings += '\n' + in_words(refusal);  // As the result stores it.
    }
    return fingerprint(settings);
}

// One student's way through the run. Sources are read anew for each step, so memory stays flat.
struct Task {
    const Student* student;
    Override by_hand;
    std::string inputs{};
    bool is_done = false;
    Sentence failure{};
};

// Notes the inputs the first time, and from then on insists on the same.
Submission submission_of(Task& task, const ClassOptions& options) {
    Submission submission = read_submission(task.student->entries, options.grading.cancellation);
    const std::string settings = result_settings(options.assignment, options.grading);
    const std::string inputs = inputs_of(submission, settings + task.by_hand.file);
    if (!task.inputs.empty() && task.inputs != inputs) {
        throw Error(say("the files of {student} changed during the run. Run the command again.",
                        {{"student", task.student->name}}));
    }
    task.inputs = inputs;
    pick_file(submission, task.by_hand, options.assignment.problem != nullptr);
    return submission;
}

// A failure may quote a tool's output, of any length and with any bytes.
Sentence cause_of(const std::exception& error) {
    const std::string shown = excerpt(error.what(), 300);
    return shown == error.what() ? sentence_of(error) : shown;
}

// With `is_alone` false, a result that rests on a time-out is left to be confirmed.
void attempt(Task& task, OutFolder& out, const ClassOptions& options, bool is_alone) {
    const Submission submission = submission_of(task, options);
    try {
        const std::vector<Marked> parts =
            grade_submission(submission, options.assignment, options.grading);
        if (is_alone || !overall(parts).timed_out) {
            store_marks(out, *task.student, task.inputs, parts);
            task.is_done = true;
        }
    } catch (const std::exception& error) {
        task.failure = cause_of(error);
    }
}

void grade_all(std::vector<Task*> tasks, OutFolder& out, const ClassOptions& options) {
    const int total = static_cast<int>(tasks.size());
    const Cancellation& cancellation = options.grading.cancellation;
    int done = 0;
    std::mutex progress;
    options.on_progress(done, total);
    // Whoever timed out in company, or met a failure of the kit, gets a second turn alone.
    for (const int jobs : {std::min(options.jobs, total), 1}) {
        in_parallel(tasks.size(), jobs, [&](std::size_t index, int /*worker*/) {
            cancellation.check();
            attempt(*tasks[index], out, options, jobs == 1);
            const std::lock_guard lock(progress);
            done += tasks[index]->is_done ? 1 : 0;
            options.on_progress(done, total);
        });
        cancellation.check();
        std::erase_if(tasks, [](const Task* task) { return task->is_done; });
    }
}

// Returns whether this run differs from the last.
bool announce_changes(const std::vector<Student>& students, const ClassOptions& options) {
    std::vector<Sentence> changes =
        changed_settings(options.out, options.assignment, options.grading);
    if (const auto names = departed(options.out, students); !names.empty()) {
        changes.push_back(say_counted(
            std::ssize(names),
            "{count} row of the last run is not in this one, and will move to {folder}: {names}.",
            "{count} rows of the last run are not in this one, and will move to {folder}: {names}.",
            {{"folder", (options.out / "superseded").string()}, {"names", file_list(names)}}));
    }
    std::ranges::for_each(changes, options.on_change);
    return !changes.empty();
}

// Returns those who have no result.
std::vector<Ungraded> report_all(std::vector<Task>& tasks, ClassFiles& files) {
    const ClassOptions& options = files.options;
    std::vector<Ungraded> failures;
    for (Task& task : tasks) {
        const Student& student = *task.student;
        const auto stored = stored_marks(options.out, student, task.inputs);
        if (task.is_done && stored) {
            const std::vector<Marked> parts = with_points_of(options.assignment, *stored);
            store_marks(files.out, student, task.inputs, parts);
            files.add(with_points({student, parts, submission_of(task, options), task.by_hand},
                                  options.assignment));
        } else {
            add_ungraded(files.summary, student, task.failure);
            failures.push_back({student.name, task.failure});
        }
    }
    return failures;
}

}  // namespace

ClassOutcome grade_class(std::vector<Student> students, const ClassOptions& options) {
    std::map<std::string, Override> overrides = overrides_by_student(options.overrides, students);
    OutFolder out(options.out, options.grading.cancellation);
    std::ranges::sort(students, {}, [](const Student& student) {
        return std::pair(lower_case(student.name), student.key);
    });
    const bool has_changed = announce_changes(students, options);
    std::vector<Task> tasks;
    tasks.reserve(students.size());
    std::vector<Task*> pending;
    for (const Student& student : students) {
        Task& task = tasks.emplace_back(Task{&student, overrides[student.key]});
        submission_of(task, options);
        task.is_done = stored_marks(options.out, student, task.inputs).has_value() &&
                       !out.is_edited(record_path(student));
        if (!task.is_done) {
            pending.push_back(&task);
        }
    }
    grade_all(pending, out, options);

    ClassFiles files{out, options, {title_of(options.assignment)}};
    const std::vector<Ungraded> failures = report_all(tasks, files);
    if (has_changed && !out.is_edited("grades.csv")) {
        out.supersede("grades.csv");
    }
    files.finish();
    store_settings(options.out, options.assignment, options.grading);
    return {std::move(files.summary), static_cast<int>(pending.size()), failures, out.finish()};
}

}  // namespace kit2048
