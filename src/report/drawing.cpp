#include "report/drawing.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

constexpr std::string_view margin = "    ";

std::size_t widest_number(const std::vector<Picture>& pictures) {
    std::size_t digits = 1;
    for (const Picture& picture : pictures) {
        for (const Line& row : picture.rows) {
            for (const int cell : row) {
                digits = std::max(digits, std::to_string(cell).size());
            }
        }
    }
    return digits;
}

std::string row_text(const Picture& picture, int row, std::size_t digits, bool colour) {
    std::string text;
    for (int column = 0; column < std::ssize(picture.rows[row]); ++column) {
        const int cell = picture.rows[row][column];
        const std::string value = cell == 0 ? "." : std::to_string(cell);
        text.append(digits - value.size(), ' ');
        text += picture.is_marked(row, column) ? styled("[" + value + "]", Style::bad, colour)
                                               : " " + value + " ";
    }
    return text;
}

std::string finished(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    return std::string(margin) + line + '\n';
}

std::string draw_lines(const std::vector<Picture>& pictures, std::size_t digits, bool colour) {
    std::size_t label_width = 0;
    for (const Picture& picture : pictures) {
        label_width = std::max(label_width, visible_width(in_words(picture.label)));
    }
    std::string text;
    for (const Picture& picture : pictures) {
        const bool is_empty = picture.rows.empty() || picture.rows.front().empty();
        text += finished(
            padded(in_words(picture.label), label_width + 3) +
            (is_empty ? ' ' + in_words(say("(empty)")) : row_text(picture, 0, digits, colour)));
    }
    return text;
}

std::size_t cells_width(const Picture& picture, int row, std::size_t digits) {
    return row < std::ssize(picture.rows) ? picture.rows[row].size() * (digits + 2) : 0;
}

std::size_t column_width(const Picture& picture, std::size_t digits) {
    return std::max(cells_width(picture, 0, digits), visible_width(in_words(picture.label)) + 1) +
           3;
}

std::string draw_side_by_side(const std::vector<Picture>& pictures, std::size_t digits,
                              bool colour) {
    std::string labels;
    std::size_t height = 0;
    for (const Picture& picture : pictures) {
        labels += ' ' + padded(in_words(picture.label), column_width(picture, digits) - 1);
        height = std::max(height, picture.rows.size());
    }
    std::string text = finished(labels);
    for (int row = 0; row < static_cast<int>(height); ++row) {
        std::string line;
        for (const Picture& picture : pictures) {
            line += row < std::ssize(picture.rows) ? row_text(picture, row, digits, colour) : "";
            const std::size_t width = column_width(picture, digits);
            line.append(width - std::min(width, cells_width(picture, row, digits)), ' ');
        }
        text += finished(line);
    }
    return text;
}

}  // namespace

std::string draw_as_text(const std::vector<Picture>& pictures, bool colour) {
    const std::size_t digits = widest_number(pictures);
    if (pictures.empty()) {
        return "";
    }
    if (std::ranges::all_of(pictures,
                            [](const Picture& picture) { return picture.rows.size() <= 1; })) {
        return draw_lines(pictures, digits, colour);
    }
    std::string text;
    std::vector<Picture> band;
    std::size_t width = 0;
    for (const Picture& picture : pictures) {
        width += column_width(picture, digits);
        if (width > page_width() - 1 && !band.empty()) {
            text += draw_side_by_side(band, digits, colour) + '\n';
            band.clear();
            width = column_width(picture, digits);
        }
        band.push_back(picture);
    }
    return text + draw_side_by_side(band, digits, colour);
}

}  // namespace kit2048
