#include "classroom/class_files.hpp"

#include "base/text.hpp"
#include "classroom/class_page.hpp"
#include "classroom/feedback_page.hpp"
#include "classroom/records.hpp"

namespace kit2048 {
namespace {

// One folder deep, so that a pattern finds them all, and no name that a student chose is a path.
void write_sources(OutFolder& out, const Work& work) {
    std::set<std::string> taken;
    for (const Source& source : work.submission.sources) {
        std::string name = replace_all(source.name, "/", "_");
        name = name.size() > 150
                   ? fingerprint(name) + excerpt(fs::path(name).extension().string(), 9)
                   : name;
        while (!taken.insert(name).second) {
            name.insert(0, std::to_string(taken.size()) + "_");
        }
        out.write(fs::path("sources") / file_stem(work.student) / name, source.text);
    }
}

}  // namespace

void ClassFiles::add(const Work& work) {
    const Student& student = work.student;
    const std::string page = feedback_page(work, options.assignment);
    out.write(page_path(student), page);
    write_sources(out, work);
    note_code(summary.copies, summary.rows.size(), work, options.assignment);
    add_student(summary, work);
    if (work.points && student.enrolled) {
        points[*student.enrolled] = *work.points;
    }
    if (work.points && !student.feedback_name.empty()) {
        feedback.push_back({student.feedback_name, student.feedback_is_html
                                                       ? page
                                                       : feedback_text(work, options.assignment)});
    }
}

void ClassFiles::finish() {
    for (const char* folder : {"results", "feedback", "sources"}) {
        out.sweep(folder);
    }
    out.write("grades.csv", grades_csv(summary));
    out.write("index.html", class_page(summary));
    if (options.column) {
        out.write("gradebook.csv", gradebook_csv(*options.roster, *options.column, points));
    } else {
        out.supersede("gradebook.csv");
    }
    if (feedback.empty()) {
        out.supersede("feedback.zip");
    } else {
        out.write("feedback.zip", zip_of(feedback));
    }
    if (!is_taken(out.root() / "overrides.csv")) {
        write_file(out.root() / "overrides.csv", blank_overrides());
    }
}

}  // namespace kit2048
