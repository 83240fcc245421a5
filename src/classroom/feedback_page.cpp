#include "classroom/feedback_page.hpp"

#include <fmt/core.h>

#include "report/html.hpp"

namespace kit2048 {

std::string feedback_page(const std::string& student, const std::vector<Marked>& parts) {
    Sections sections;
    for (const auto& [result, points] : parts) {
        sections.push_back({{"is_accepted", result.verdict == Verdict::accepted},
                            {"name", result.name},
                            {"headline", result.headline},
                            {"result", Sections{fields_of(result)}}});
    }
    const Fields fields{{"score_label", say("Score:")},
                        {"score", fmt::format("{:g}", 100 * overall(parts).score)},
                        {"parts", sections}};
    return html_page(say("2048: feedback for {student}", {{"student", student}}),
                     html_from("classroom/feedback_page", fields));
}

}  // namespace kit2048
