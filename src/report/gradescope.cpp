#include "report/gradescope.hpp"

#include <cmath>

#include "report/json.hpp"
#include "report/text.hpp"

namespace kit2048 {

std::string gradescope_report(const std::vector<Marked>& parts) {
    Json tests = Json::array();
    double total = 0;
    for (auto [result, points] : parts) {
        const double score = std::round(100 * result.score * points) / 100;
        total += score;
        result.repeat.clear();  // It names the seed, which the instructor may keep private.
        // Gradescope would otherwise render the output as HTML.
        tests.push_back({{"name", result.name},
                         {"name_format", "text"},
                         {"score", score},
                         {"max_score", points},
                         {"status", result.verdict == Verdict::accepted ? "passed" : "failed"},
                         {"output", text_report(result, false)},
                         {"output_format", "text"},
                         {"visibility", "visible"}});
    }
    return json_text(
        {{"score", std::round(100 * total) / 100}, {"output_format", "text"}, {"tests", tests}});
}

}  // namespace kit2048
