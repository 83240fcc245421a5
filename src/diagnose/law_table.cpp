#include "diagnose/law_table.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace kit2048 {
namespace {

Sentence row_of(const Sentence& name, std::vector<Sentence> cells) {
    std::transform(cells.begin(), cells.end() - 1, cells.begin(),
                   [](const Sentence& cell) { return in_column(cell, 9); });
    return joined({in_column(name, 20), joined(cells, "")}, "");
}

Sentence cell_of(const Objections& row, const Objections& correct_move, std::size_t law) {
    const bool is_too_strict =
        correct_move.by_law[law];  // It objects to everything, which catches nothing.
    if (row.mistake == nullptr) {
        return is_too_strict ? say("REJECTED") : say("ok");
    }
    if (is_too_strict) {
        return std::string("?");
    }
    return row.by_law[law] ? say("caught") : std::string("-");
}

}  // namespace

Sentence law_table(const std::vector<Objections>& rows) {
    std::vector lines{row_of(say("your laws against"),
                             {say("sum"), say("no gaps"), say("rotation"), say("once")})};
    for (const Objections& row : rows) {
        std::vector<Sentence> cells(row.by_law.size());
        for (std::size_t law = 0; law < cells.size(); ++law) {
            cells[law] = cell_of(row, rows.front(), law);
        }
        lines.push_back(
            row_of(row.mistake != nullptr ? row.mistake->id : say("a correct move"), cells));
    }
    lines.push_back(
        say("(- means that the law does not notice that mistake.\nNo law notices them all.)\n"));
    return rows.empty() ? Sentence() : joined(lines, "\n");
}

}  // namespace kit2048
