// The student's functions and variables, from the running program's own debug information.
#pragma once

#include <map>

#include "runtime/cpp/watcher/routes.hpp"

namespace kit2048::watcher {

struct Variable {
    std::string name;
    std::string_view scope;  // As the trace spells it.
    const Shape* shape;
    Expression location;
    std::vector<Route> routes;
    std::optional<Dwarf_Die> block{};  // Outside which its memory may belong to something else.
    bool is_captured = false;
};

struct Function {
    std::string name;
    std::string file;
    int line;
    Address end;
    const Shape* result;
    std::vector<Route> result_routes;
    std::vector<Variable> variables{};
    bool is_constructor = false;
};

struct Symbols {
    std::map<Address, Function> functions;
    std::vector<Variable> globals;
    std::map<Address, int> lines;  // Where the code of each begins.

    int line_at(Address code) const;
};

Symbols read_symbols(const char* executable);

}  // namespace kit2048::watcher
