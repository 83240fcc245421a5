#include "tools/lessons/svg.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "base/unicode.hpp"

namespace kit2048 {
namespace {

constexpr int pitch = 38;  // From one cell to the next.
constexpr int side = pitch - 4;
constexpr int margin = 20;
constexpr int letter_width = 8;
constexpr int label_height = 26;
constexpr int widest = 900;

struct Point {
    int x;
    int y;
};

Point extent_of(const Picture& picture) {
    return {static_cast<int>(picture.rows.front().size()) * pitch - 4,
            static_cast<int>(picture.rows.size()) * pitch - 4};
}

int label_width(const Panel& panel) {
    return static_cast<int>(visible_width(in_words(panel.picture.label))) * letter_width;
}

std::string label_at(const Panel& panel, Point at) {
    return fmt::format("<text x=\"{}\" y=\"{}\">{}</text>\n", at.x, at.y,
                       in_words(panel.picture.label));
}

// The two differ in shape, and not only in colour: a frame with a cross, and a ring.
std::string mark_at(Highlight mark, Point at) {
    if (mark == Highlight::look_here) {
        return fmt::format(
            R"(<circle cx="{}" cy="{}" r="{}" fill="none" stroke="#1a56b0" stroke-width="2.5"/>
)",
            at.x + side / 2, at.y + side / 2, side / 2 - 1);
    }
    return fmt::format(
        R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" rx="4" fill="none" stroke="#b3261e" stroke-width="3"/>
<circle cx="{3}" cy="{4}" r="7" fill="#b3261e"/><path d="M{3} {4}m-3 -3l6 6m0 -6l-6 6" stroke="#fff" stroke-width="2"/>
)",
        at.x, at.y, side, at.x + side - 4, at.y + 4);
}

std::string cell_at(int tile, Point at) {
    constexpr std::array fills{"#e4e0d8", "#fbe7b4", "#f9d488", "#f6bc8a", "#cde7c0",
                               "#aedbd4", "#b9d3f2", "#d3c8f0", "#ecc6e4"};
    constexpr const char* rock_fill = "#a39e94";
    const int shade = std::bit_width(static_cast<unsigned>(tile == 1 ? 1 : tile / 2));
    const char* const fill =
        tile < 0 ? rock_fill : fills.at(std::min<int>(shade, fills.size() - 1));
    std::string svg =
        fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" rx="4" fill="{3}"/>)", at.x,
                    at.y, side, fill);
    if (tile != 0) {
        svg +=
            fmt::format(R"(<text x="{}" y="{}" text-anchor="middle" font-weight="bold">{}</text>)",
                        at.x + side / 2, at.y + side / 2 + 5, tile);
    }
    return svg + '\n';
}

std::string wall_at(Direction wall, Point at, Point extent) {
    constexpr int distance = 6;
    const bool is_upright = wall == Direction::left || wall == Direction::right;
    const int x = wall == Direction::left    ? -distance
                  : wall == Direction::right ? extent.x + distance
                                             : 0;
    const int y = wall == Direction::up     ? -distance
                  : wall == Direction::down ? extent.y + distance
                                            : 0;
    return fmt::format("<path d=\"M{} {}{}{}\" stroke=\"#3d3830\" stroke-width=\"4\"/>\n", at.x + x,
                       at.y + y, is_upright ? 'v' : 'h', is_upright ? extent.y : extent.x);
}

std::string cells_at(const Panel& panel, Point at) {
    const Picture& picture = panel.picture;
    std::string svg = panel.wall ? wall_at(*panel.wall, at, extent_of(picture)) : "";
    for (int row = 0; row < std::ssize(picture.rows); ++row) {
        for (int column = 0; column < std::ssize(picture.rows[row]); ++column) {
            const Point cell{at.x + column * pitch, at.y + row * pitch};
            svg += cell_at(picture.rows[row][column], cell);
            svg += picture.is_marked(row, column) ? mark_at(panel.mark, cell) : "";
        }
    }
    return svg;
}

struct Canvas {
    std::string body{};
    Point size{0, 0};

    void add(const Panel& panel, Point label, Point cells) {
        body += label_at(panel, label) + cells_at(panel, cells);
        const Point extent = extent_of(panel.picture);
        size = {
            std::max({size.x, cells.x + extent.x + margin, label.x + label_width(panel) + margin}),
            std::max(size.y, cells.y + extent.y + margin)};
    }
};

Canvas one_under_another(const std::vector<Panel>& panels) {
    const int x = 2 * margin + label_width(std::ranges::max(panels, {}, label_width));
    Canvas canvas;
    int y = margin;
    for (const Panel& panel : panels) {
        canvas.add(panel, {margin, y + side / 2 + 5}, {x, y});
        y += pitch + 6;
    }
    return canvas;
}

Canvas side_by_side(const std::vector<Panel>& panels) {
    Canvas canvas;
    Point at{margin, margin};
    for (const Panel& panel : panels) {
        const int width = std::max(extent_of(panel.picture).x, label_width(panel));
        if (at.x + width > widest) {
            at = {margin, canvas.size.y};
        }
        canvas.add(panel, {at.x, at.y + 10}, {at.x, at.y + label_height});
        at.x += width + 36;
    }
    return canvas;
}

std::string edge(const std::string& path) {
    return fmt::format(R"(<path d="{}" fill="none" stroke="#6b655a" stroke-width="2"/>)", path) +
           '\n';
}

// The root is on the left, and each branch has a row. What is cut is faint, beside the reason.
Canvas as_tree(const Panel& root, const std::vector<Bough>& branches) {
    const Point board = extent_of(root.picture);
    const int step = board.x + 24;
    const int row_height = board.y + label_height + 34;
    const int first_x = margin + board.x + 56;
    Canvas canvas;
    const auto add = [&](const Panel& panel, int x, int y) {
        canvas.add(panel, {x, y - 8}, {x, y});
    };
    int y = margin + label_height + 10;
    const int root_y = y + row_height * (static_cast<int>(branches.size()) - 1) / 2;
    add(root, margin, root_y);
    for (const Bough& branch : branches) {
        const int middle = y + board.y / 2;
        canvas.body += edge(
            fmt::format("M{} {}h24V{}h24", margin + board.x + 4, root_y + board.y / 2, middle));
        add(branch.first, first_x, y);
        canvas.body += branch.cut ? R"(<g opacity="0.22">)" : "<g>";
        int x = first_x + board.x + 56;
        for (const Panel& leaf : branch.next) {
            canvas.body += edge(fmt::format("M{} {}h24V{}H{}v10", first_x + board.x + 4, middle,
                                            y - label_height - 6, x + 12));
            add(leaf, x, y);
            x += step;
        }
        canvas.body += "</g>\n";
        if (branch.cut) {
            const Panel reason{{*branch.cut, {}}};
            canvas.body +=
                edge(fmt::format("M{} {}l8 -24m-2 24l8 -24", first_x + board.x + 9, middle + 12)) +
                label_at(reason, {x, middle + 5});
            canvas.size.x = std::max(canvas.size.x, x + label_width(reason));
        }
        y += row_height;
    }
    return canvas;
}

Canvas canvas_of(const Figure& figure) {
    if (!figure.branches.empty()) {
        return as_tree(figure.panels.front(), figure.branches);
    }
    const bool all_lines = std::ranges::all_of(
        figure.panels, [](const Panel& panel) { return panel.picture.rows.size() == 1; });
    return all_lines ? one_under_another(figure.panels) : side_by_side(figure.panels);
}

}  // namespace

std::string svg_of(const Figure& figure) {
    const Canvas canvas = canvas_of(figure);
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="14" fill="#22201c">
<rect width="{0}" height="{1}" rx="8" fill="#f7f4ee"/>
{2}</svg>
)",
        canvas.size.x, canvas.size.y, canvas.body);
}

}  // namespace kit2048
