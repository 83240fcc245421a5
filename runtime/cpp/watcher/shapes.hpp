// A type, reduced to what is needed to find the integers in it.
#pragma once

#include "runtime/cpp/watcher/entries.hpp"

namespace kit2048::watcher {

enum class Kind { other, integer, record, reference, pointer, array, vector, bits, deque, string };

struct Shape;

struct Member {
    std::string name;  // Empty for a base class, and for what a std::array wraps.
    Address offset;
    const Shape* shape;
};

struct Enumerator {
    std::string name;
    int value;
};

struct Shape {
    Kind kind = Kind::other;
    std::string name{};
    std::size_t size = 0;  // 0 for an array whose length is found as the program runs.
    bool is_signed = false;
    const Shape* item = nullptr;  // What it holds or points to.
    std::size_t length = 0;       // Of an array, unless it has a `last_index`.
    Expression last_index{};
    std::vector<Member> members{};
    std::vector<Enumerator> enumerators{};

    bool has_variable_length() const { return kind == Kind::array && size == 0; }
};

// Of a variable or a member, or of what a function returns. It lasts as long as the program.
const Shape* shape_of(Dwarf_Die entry);

}  // namespace kit2048::watcher
