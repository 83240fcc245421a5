#include "report/gradescope.hpp"

#include "report/json.hpp"
#include "report/text.hpp"

namespace kit2048 {

std::string gradescope_report(const std::vector<Marked>& parts,
                              const std::optional<Points>& points) {
    Scoring plain{.total = 0};
    for (const Marked& part : parts) {
        plain.total += part.points;
    }
    const Points total = points.value_or(points_for(parts, plain, false));
    Json tests = Json::array();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        Result result = parts[i].result;
        result.repeat.clear();  // It names the seed, which the instructor may keep private.
        // Gradescope would otherwise render the output as HTML.
        tests.push_back({{"name", result.name},
                         {"name_format", "text"},
                         {"score", total.parts.at(i).earned},
                         {"max_score", total.parts.at(i).possible},
                         {"status", result.verdict == Verdict::accepted ? "passed" : "failed"},
                         {"output", text_report(result, false)},
                         {"output_format", "text"},
                         {"visibility", "visible"}});
    }
    Json report{{"score", total.earned}, {"output_format", "text"}, {"tests", tests}};
    if (points) {
        report["output"] = in_words(joined(total.arithmetic, "\n"));
    }
    return json_text(report);
}

}  // namespace kit2048
