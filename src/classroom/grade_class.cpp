#include "classroom/grade_class.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "base/text.hpp"
#include "classroom/class_page.hpp"
#include "classroom/records.hpp"
#include "languages/language.hpp"
#include "system/parallel.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// All that a result depends on, apart from the student's files.
std::string settings_of(const ClassOptions& options) {
    const GradeOptions& grading = options.grading;
    std::string text = fmt::format(
        "{} {} {} {} {} {}", kit_version(), fingerprint(read_file("/proc/self/exe")), grading.seed,
        grading.milliseconds.value_or(0), grading.memory_mb, static_cast<int>(grading.isolation));
    for (const SetExercise& set : options.assignment.exercises) {
        text += fmt::format(" {} {}", set.exercise->name, set.points);
    }
    return options.assignment.problem != nullptr ? text + " " + options.assignment.problem->id
                                                 : text;
}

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

// One student's way through the run.
struct Task {
    const Student* student;
    std::string inputs;
    bool is_done;
    Sentence failure{};
};

// A failure may quote a tool's output, of any length and with any bytes.
Sentence cause_of(const std::exception& error) {
    const std::string shown = excerpt(error.what(), 300);
    return shown == error.what() ? sentence_of(error) : shown;
}

// With `is_alone` false, a result that rests on a time-out is left to be confirmed.
void attempt(Task& task, const ClassOptions& options, const std::string& settings, bool is_alone) {
    try {
        const Submission submission =
            read_submission(task.student->entries, options.grading.cancellation);
        const std::vector<Marked> parts =
            grade_submission(submission, options.assignment, options.grading);
        if (is_alone || !overall(parts).timed_out) {
            task.inputs = inputs_of(submission, settings);
            store_marks(options.out, *task.student, task.inputs, parts);
            task.is_done = true;
        }
    } catch (const std::exception& error) {
        task.failure = cause_of(error);
    }
}

void grade_all(std::vector<Task*> tasks, const ClassOptions& options, const std::string& settings) {
    const int total = static_cast<int>(tasks.size());
    const Cancellation& cancellation = options.grading.cancellation;
    int done = 0;
    std::mutex progress;
    options.on_progress(done, total);
    // Whoever timed out in company, or met a failure of the kit, gets a second turn alone.
    for (const int jobs : {std::min(options.jobs, total), 1}) {
        in_parallel(tasks.size(), jobs, [&](std::size_t index, int /*worker*/) {
            cancellation.check();
            attempt(*tasks[index], options, settings, jobs == 1);
            const std::lock_guard lock(progress);
            done += tasks[index]->is_done ? 1 : 0;
            options.on_progress(done, total);
        });
        cancellation.check();
        std::erase_if(tasks, [](const Task* task) { return task->is_done; });
    }
}

}  // namespace

ClassOutcome grade_class(std::vector<Student> students, const ClassOptions& options) {
    const Descriptor claim = claim_folder(options.out, options.grading.cancellation);
    std::ranges::sort(students, {}, [](const Student& student) {
        return std::pair(lower_case(student.name), student.key);
    });
    const std::string settings = settings_of(options);
    std::vector<Task> tasks;
    tasks.reserve(students.size());
    std::vector<Task*> pending;
    for (const Student& student : students) {
        const std::string inputs =
            inputs_of(read_submission(student.entries, options.grading.cancellation), settings);
        tasks.push_back({&student, inputs, stored_marks(options.out, student, inputs).has_value()});
        if (!tasks.back().is_done) {
            pending.push_back(&tasks.back());
        }
    }
    grade_all(pending, options, settings);

    const Problem* const problem = options.assignment.problem;
    ClassOutcome outcome{{problem != nullptr ? problem->id : say("the course")},
                         static_cast<int>(pending.size())};
    std::set<std::string> stems;
    for (const Task& task : tasks) {
        if (const auto parts = stored_marks(options.out, *task.student, task.inputs)) {
            store_marks(options.out, *task.student, task.inputs, *parts);  // Restores a lost page.
            add_student(outcome.summary, *task.student, *parts);
            stems.insert(file_stem(*task.student));
        } else {
            add_ungraded(outcome.summary, *task.student, task.failure);
            outcome.failures.push_back({task.student->name, task.failure});
        }
    }
    keep_only(options.out, stems);
    write_file(options.out / "grades.csv", grades_csv(outcome.summary));
    write_file(options.out / "index.html", class_page(outcome.summary));
    return outcome;
}

}  // namespace kit2048
