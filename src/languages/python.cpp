#include "base/text.hpp"
#include "languages/language.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// The text is UTF-8 by now, whatever a "# coding: cp949" in its first two lines says.
std::string without_coding_line(const std::string& text) {
    std::string kept;
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        const bool declares =
            ++number <= 2 && line.starts_with('#') && line.find("coding") != std::string_view::npos;
        kept.append(declares ? "#" : line).append("\n");
    }
    return kept;
}

}  // namespace

Program build_python(Sandbox& sandbox, const Source& source, const Limits& limits) {
    const std::string python = require_tool("python3", "python3");
    const std::string path = sandbox.put("submission.py", without_coding_line(source.text));
    const std::string check_syntax =
        "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    return {
        "submission.py",
        sandbox.run({.arguments = {python, "-c", check_syntax, path}, .limits = compiler_limits}),
        {.arguments = {python, "-B", path}, .limits = limits, .environment = {"PYTHONHASHSEED=0"}}};
}

}  // namespace kit2048
