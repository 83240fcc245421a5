#include "judge/picture.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "reference/exercises.hpp"
#include "reference/methods.hpp"
#include "reference/symmetry.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t page_width = 80;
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
    const std::size_t label_width = std::ranges::max(pictures, {}, [](const Picture& picture) {
                                        return picture.label.size();
                                    }).label.size();
    std::string text;
    for (const Picture& picture : pictures) {
        const bool is_empty = picture.rows.empty() || picture.rows.front().empty();
        text += finished(fmt::format("{:{}}   {}", picture.label, label_width,
                                     is_empty ? " (empty)" : row_text(picture, 0, digits, colour)));
    }
    return text;
}

std::size_t cells_width(const Picture& picture, int row, std::size_t digits) {
    return row < std::ssize(picture.rows) ? picture.rows[row].size() * (digits + 2) : 0;
}

std::size_t column_width(const Picture& picture, std::size_t digits) {
    return std::max(cells_width(picture, 0, digits), picture.label.size() + 1) + 3;
}

std::string draw_side_by_side(const std::vector<Picture>& pictures, std::size_t digits,
                              bool colour) {
    std::string labels;
    std::size_t height = 0;
    for (const Picture& picture : pictures) {
        labels += fmt::format(" {:{}}", picture.label, column_width(picture, digits) - 1);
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

bool Picture::is_marked(int row, int column) const {
    return std::ranges::count(marked, row * std::ssize(rows.front()) + column) > 0;
}

Picture picture_of(const std::string& label, const Board& board) {
    return {label, rows_of(board)};
}

Picture marked_against(Picture picture, const Picture& other) {
    int cell = 0;
    for (std::size_t row = 0; row < picture.rows.size(); ++row) {
        for (std::size_t column = 0; column < picture.rows[row].size(); ++column, ++cell) {
            if (row >= other.rows.size() || column >= other.rows[row].size() ||
                picture.rows[row][column] != other.rows[row][column]) {
                picture.marked.push_back(cell);
            }
        }
    }
    return picture;
}

std::vector<Picture> pictures_of_moves(Board board, const std::vector<Direction>& moves) {
    std::vector<Picture> pictures{picture_of("given", board)};
    for (const Direction direction : moves) {
        board = four_directions(board, direction);
        pictures.push_back(
            picture_of(fmt::format("{}: {}", pictures.size(), name_of(direction)), board));
    }
    return pictures;
}

std::vector<Picture> pictures_of_turning(const Board& board, Direction direction) {
    const int turns = turns_between(direction, Direction::down);
    const Board turned = oriented(board, turns);
    const Board pushed = push_down(turned);
    return {picture_of("given", board), picture_of(counted(turns, "turn"), turned),
            picture_of("pushed down", pushed),
            picture_of(counted(4 - turns, "more turn"), oriented(pushed, (4 - turns) % 4))};
}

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
        if (width > page_width - 1 && !band.empty()) {
            text += draw_side_by_side(band, digits, colour) + '\n';
            band.clear();
            width = column_width(picture, digits);
        }
        band.push_back(picture);
    }
    return text + draw_side_by_side(band, digits, colour);
}

}  // namespace kit2048
