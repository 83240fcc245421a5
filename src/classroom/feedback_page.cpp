#include "classroom/feedback_page.hpp"

#include <fmt/core.h>

#include "report/html.hpp"

namespace kit2048 {

std::string feedback_page(const std::string& student, const std::vector<Marked>& parts) {
    std::string body =
        fmt::format("<p>Score: <strong>{:g}%</strong></p>\n", 100 * overall(parts).score);
    for (const auto& [result, points] : parts) {
        const bool accepted = result.verdict == Verdict::accepted;
        body +=
            fmt::format("<section>\n<h3><span class=\"{}\">{} {}</span>: {}</h3>\n{}</section>\n",
                        accepted ? "good" : "bad", accepted ? "✓" : "✗", html_escaped(result.name),
                        html_escaped(result.headline), html_of(result));
    }
    return html_page("2048: feedback for " + student, body);
}

}  // namespace kit2048
