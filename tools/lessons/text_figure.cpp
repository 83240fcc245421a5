#include "tools/lessons/text_figure.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/drawing.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t narrowest_page = 60;

std::string drawn(std::span<const Panel> panels) {
    std::vector<Picture> pictures(panels.size());
    std::ranges::transform(panels, pictures.begin(), &Panel::picture);
    const std::string text = draw_as_text(pictures, false);
    // No figure has both kinds of mark.
    return std::ranges::count(panels, Highlight::look_here, &Panel::mark) == 0
               ? text
               : replace_all(replace_all(text, "[", "("), "]", ")");
}

// With no blank line, which is where a drawing has been wrapped.
bool fits(std::string_view text) {
    return std::ranges::all_of(lines_of(text), [](std::string_view line) {
        return !line.empty() && visible_width(line) < narrowest_page - 4;
    });
}

std::string in_bands(std::span<const Panel> panels) {
    std::size_t count = panels.size();
    while (count > 1 && !fits(drawn(panels.first(count)))) {
        --count;
    }
    return drawn(panels.first(count)) +
           (count < panels.size() ? '\n' + in_bands(panels.subspan(count)) : "");
}

std::string branch_text(const Bough& branch, bool is_last) {
    const std::string first = drawn({&branch.first, 1});
    const std::string rest = branch.cut ? "     " + in_words(*branch.cut) : drawn(branch.next);
    const std::vector<std::string_view> left = lines_of(first);
    std::vector<std::string_view> right = lines_of(rest);
    right.resize(left.size(), "    ");
    const std::string trunk = is_last ? "        " : "     |  ";
    std::string text = "     |\n";
    for (std::size_t row = 0; row < left.size(); ++row) {
        const std::string arrow = branch.cut ? "-x " : "-->";
        std::string line = (row == 0 ? "     +--" : trunk) +
                           padded(std::string(left[row].substr(4)), 8) +
                           (row == 0 ? arrow : "   ") + std::string(right[row].substr(4));
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace

std::string text_of(const Figure& figure) {
    std::string text = in_bands(figure.panels);
    for (const Bough& branch : figure.branches) {
        text += branch_text(branch, &branch == &figure.branches.back());
    }
    return text;
}

}  // namespace kit2048
