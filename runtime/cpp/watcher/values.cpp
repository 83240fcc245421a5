#include "runtime/cpp/watcher/values.hpp"

#include <array>
#include <cctype>
#include <exception>

#include "runtime/cpp/watcher/sequences.hpp"

namespace kit2048::watcher {
namespace {

constexpr std::size_t most_layers = 12;
constexpr std::size_t longest_argument = 12;

Address follow(Address address, const Path& path) {
    address += path.front();
    for (std::size_t step = 1; step < path.size(); ++step) {
        address = peek(address) + path[step];
    }
    return address;
}

// Reads the values at the end of one route.
struct RouteReader {
    Look& look;
    const Route& route;
    std::string_view scope;
    Written& written;
    Cells& cells;
    bool has_value = false;

    Sequence sequence(Address address, std::size_t dimension, std::size_t guess) const {
        return sequence_at(address, *route.dimensions[dimension].sequence, look.frame_base, guess);
    }

    Address inside(const Sequence& items, std::size_t index, std::size_t dimension) const {
        return follow(items.item(index), route.dimensions[dimension].onward);
    }

    void add_cells(const Sequence& items, std::size_t count) {
        std::int64_t pattern = 0;
        std::memset(&pattern, blank_byte, sizeof pattern);
        const std::int64_t blank = integer_at(reinterpret_cast<Address>(&pattern), *route.integer);
        for (std::size_t index = 0; index < count; ++index) {
            const std::int64_t cell =
                integer_at(inside(items, index, route.dimensions.size() - 1), *route.integer);
            has_value |= cell != blank;
            cells.push_back(cell != blank && cell == static_cast<int>(cell) ? cell : -1);
        }
    }

    // Reads `rows` of them at most. Where nothing tells the rows' length, it is the same.
    bool read_grid(Address address, std::size_t rows) {
        const std::size_t outer = route.dimensions.size() - 2;
        const Sequence table = sequence(address, outer, rows);
        rows = std::min(rows, table.length);
        if (rows < look.board_size) {
            return false;
        }
        const std::size_t width =
            sequence(inside(table, rows > 1 ? 1 : 0, outer), outer + 1, rows).length;
        const std::size_t columns = std::min(width, look.board_size + 1);
        if (columns < look.board_size || (table.shape->kind == Kind::pointer && rows > columns)) {
            return false;
        }
        cells = {static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns)};
        for (std::size_t index = 0; index < rows; ++index) {
            const Sequence row = sequence(inside(table, index, outer), outer + 1, rows);
            // A program that counts from 1 may never make row 0.
            if (index == 0 && rows > look.board_size && (row.length == 0 || row.item(0) == 0)) {
                cells.resize(cells.size() + columns, -1);
            } else if (std::min(row.length, look.board_size + 1) == columns) {
                add_cells(row, columns);
            } else {
                return false;
            }
        }
        return has_value;
    }

    void write(std::string_view kind, std::size_t slot) {
        const auto [last, is_new] = written.try_emplace({&route, slot});
        if (!is_new && last->second == cells) {
            return;
        }
        last->second = cells;
        look.lines.append(kind).append(" ").append(scope).append(" ");
        look.lines += name_of(route, std::to_string(slot));
        for (const std::int64_t cell : cells) {
            look.lines.append(" ").append(std::to_string(cell));
        }
        look.lines += '\n';
    }

    void write_grid(Address address, std::size_t layer) {
        for (const std::size_t rows : {look.board_size + 1, look.board_size}) {
            has_value = false;
            if (try_reading([&] { return read_grid(address, rows); })) {
                write("grid", layer);
                return;
            }
        }
    }

    void write_layers(Address address) {
        const Sequence stack = sequence(address, 0, 1);
        if (stack.shape->kind == Kind::array || stack.length <= most_layers) {
            for (std::size_t layer = 0; layer < std::min(stack.length, most_layers); ++layer) {
                write_grid(inside(stack, layer, 0), layer);
            }
        }
    }

    void write_list(Address address, bool is_wanted) {
        const std::size_t size = look.board_size;
        const Sequence items = sequence(address, 0, size);
        if (items.length >= size * size) {
            cells.assign(2, static_cast<std::int64_t>(size));
            add_cells(items, size * size);
            if (has_value) {
                write("grid", 1);
            }
        }
        if (is_wanted) {
            cells.clear();
            add_cells(items, std::min(items.length, size + 1));
            if (has_value || (items.length == 0 && written.contains({&route, 0}))) {
                write("list", 0);
            }
        }
    }

    void write_values(Address variable, bool is_result) {
        const Address address = follow(variable, route.start);
        if (route.dimensions.size() == 1) {
            write_list(address, is_result || scope == "argument");
        } else if (route.dimensions.size() == 2) {
            write_grid(address, 0);
        } else {
            write_layers(address);
        }
    }
};

Cells& scratch_cells() {
    static auto& cells = *new Cells;
    return cells;
}

void read_text(Address address, std::string& text) {
    for (; text.size() <= longest_argument && peek<char>(address) != '\0'; ++address) {
        text += peek<char>(address);
    }
}

std::string integer_text(std::int64_t value, const Shape& shape) {
    for (const Enumerator& enumerator : shape.enumerators) {
        if (enumerator.value == value) {
            return enumerator.name;
        }
    }
    if (shape.name == "bool" || shape.name == "_Bool") {
        return value != 0 ? "true" : "false";
    }
    const bool is_letter = shape.name == "char" && std::isalpha(static_cast<int>(value)) != 0;
    return is_letter ? std::string(1, static_cast<char>(value)) : std::to_string(value);
}

std::string argument_text(const Variable& argument, Address frame_base) {
    std::string text;
    const bool is_readable = try_reading([&] {
        const Shape* shape = argument.shape;
        Address address = evaluate(argument.location, frame_base);
        if (shape->kind == Kind::reference) {
            shape = shape->item;
            address = peek(address);
        }
        if (shape->kind == Kind::integer) {
            text = integer_text(integer_at(address, *shape), *shape);
        } else if (shape->kind == Kind::string ||
                   (shape->kind == Kind::pointer && shape->item->name == "char")) {
            read_text(peek(address), text);
        }
        return true;
    });
    bool is_word = is_readable && !text.empty() && text.size() <= longest_argument;
    for (const unsigned char letter : text) {
        is_word = is_word && std::isgraph(letter) != 0;
    }
    return is_word ? ' ' + argument.name + '=' + text : "";
}

}  // namespace

void Look::at(const Variable& variable, Written& written) {
    for (const Route& route : variable.routes) {
        try_reading([&] {
            RouteReader{*this, route, variable.scope, written, scratch_cells()}.write_values(
                evaluate(variable.location, frame_base), false);
            return true;
        });
    }
}

void Look::at_result(const Function& function, Address result) {
    Written nothing;
    for (const Route& route : function.result_routes) {
        try_reading([&] {
            RouteReader{*this, route, "local", nothing, scratch_cells()}.write_values(result, true);
            return true;
        });
    }
}

Address Cursor::cell_at(const Route& route, Address variable, std::size_t cell) const {
    const std::size_t count = route.dimensions.size();
    const std::array<std::size_t, 3> indexes{static_cast<std::size_t>(layer), cell / board_size,
                                             count == 1 ? cell : cell % board_size};
    Address address = follow(variable, route.start);
    for (std::size_t dimension = 0; dimension < count; ++dimension) {
        const std::size_t axis = indexes.size() - count + dimension;
        const auto& [shape, onward] = route.dimensions[dimension];
        const Sequence items = sequence_at(address, *shape, frame_base,
                                           std::max(indexes[axis] + 1, board_size + margin));
        const bool has_margin = axis > 0 && (count > 1 || is_list) && items.length > board_size;
        const std::size_t index = indexes[axis] + (has_margin ? margin : 0);
        if (index >= items.length) {
            return 0;
        }
        address = follow(items.item(index), onward);
    }
    return address;
}

std::string name_of(const Route& route, const std::string& layer) {
    return route.name + (route.dimensions.size() == 3 ? '[' + layer + ']' : "") +
           route.name_of_part;
}

std::string arguments_text(const Function& function, Address frame_base) {
    std::string text;
    for (const Variable& variable : function.variables) {
        if (variable.scope == "argument" && !variable.is_captured) {
            text += argument_text(variable, frame_base);
        }
    }
    return text;
}

bool gives_result(const Function& function) {
    return !function.result_routes.empty() && std::uncaught_exceptions() == 0;
}

}  // namespace kit2048::watcher
