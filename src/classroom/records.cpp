#include "classroom/records.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/feedback_page.hpp"
#include "report/json.hpp"

namespace kit2048 {
namespace {

fs::path record_path(const fs::path& out, const Student& student) {
    return out / "results" / (file_stem(student) + ".json");
}

}  // namespace

Descriptor claim_folder(const fs::path& out, const Cancellation& cancellation) {
    const fs::path lock = out / ".kit2048-class";
    // A copy of the results may have lost the hidden file, but not its three parts.
    const bool is_ours =
        fs::exists(lock) || (fs::exists(out / "results") && fs::exists(out / "feedback") &&
                             fs::exists(out / "grades.csv"));
    for (const char* name : {"grades.csv", "index.html", "results", "feedback"}) {
        if (!is_ours && fs::exists(out / name)) {
            throw InputError(
                say("{path} is not the kit's, and would be overwritten. Choose another --out.",
                    {{"path", (out / name).string()}}));
        }
    }
    make_folder(out);
    return lock_file(lock, cancellation);
}

std::string file_stem(const Student& student) {
    std::string stem;
    for (const char letter : excerpt(student.name, 60)) {
        const bool is_safe =
            std::isalnum(static_cast<unsigned char>(letter)) != 0 || (letter & 0x80) != 0;
        stem += is_safe ? letter : '_';
    }
    return stem + "-" + fingerprint(student.key).substr(6);
}

std::optional<std::vector<Marked>> stored_marks(const fs::path& out, const Student& student,
                                                const std::string& inputs) {
    const fs::path path = record_path(out, student);
    if (!fs::exists(path)) {
        return std::nullopt;
    }
    try {
        const Json record = Json::parse(read_file(path));
        if (record.at("format").get<int>() > result_format) {
            throw InputError(
                say("{path} was written by a newer kit2048. Upgrade, or choose another --out.",
                    {{"path", path.string()}}));
        }
        return record.at("inputs") == inputs ? std::optional(marks_from(record)) : std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;  // A damaged record is graded again.
    }
}

void store_marks(const fs::path& out, const Student& student, const std::string& inputs,
                 const std::vector<Marked>& parts) {
    Json record = json_of(parts);
    record.update({{"student", student.name},
                   {"id", student.id},
                   {"late", student.late},
                   {"inputs", inputs}});
    update_file(out / "feedback" / (file_stem(student) + ".html"),
                feedback_page(student.name, parts));
    update_file(record_path(out, student), json_text(record));
}

void keep_only(const fs::path& out, const std::set<std::string>& stems) {
    for (const char* folder : {"results", "feedback"}) {
        make_folder(out / folder);
        for (const fs::path& file : entries_of(out / folder)) {
            if (file.extension() == ".partial") {
                fs::remove(file);
            } else if (!stems.contains(file.stem())) {
                make_folder(out / "superseded");
                fs::rename(file, out / "superseded" / file.filename());
            }
        }
    }
}

}  // namespace kit2048
