#include "classroom/results/records.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "report/json.hpp"

namespace kit2048 {

std::string file_stem(const Student& student) {
    std::string stem;
    for (const char letter :
         excerpt(student.filed_as.empty() ? student.name : student.filed_as, 60)) {
        const bool is_safe =
            std::isalnum(static_cast<unsigned char>(letter)) != 0 || (letter & 0x80) != 0;
        stem += is_safe ? letter : '_';
    }
    return stem + "-" + fingerprint(student.key).substr(6);
}

fs::path record_path(const Student& student) {
    return "results/" + file_stem(student) + ".json";
}

fs::path page_path(const Student& student) {
    return "feedback/" + file_stem(student) + ".html";
}

std::optional<std::vector<Marked>> stored_marks(const fs::path& out, const Student& student,
                                                const std::string& inputs) {
    const fs::path path = out / record_path(student);
    if (!fs::exists(path)) {
        return std::nullopt;
    }
    try {
        const Json record = Json::parse(read_file(path));
        refuse_newer(path, record.at("format").get<int>(), result_format);
        return record.at("inputs") == inputs ? std::optional(marks_from(record)) : std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;  // A damaged record is graded again.
    }
}

void store_marks(OutFolder& out, const Student& student, const std::string& inputs,
                 const std::vector<Marked>& parts) {
    Json record = json_of(parts);
    record.update({{"student", student.name},
                   {"id", student.id},
                   {"late", student.lateness == Lateness::late},
                   {"inputs", inputs}});
    out.write(record_path(student), json_text(record));
}

void refuse_newer(const fs::path& file, int format, int newest) {
    if (format > newest) {
        throw InputError(
            say("{path} was written by a newer kit2048. Upgrade, or choose another --out.",
                {{"path", file.string()}}));
    }
}

}  // namespace kit2048
