// The entries of DWARF, the debug information, as libdw gives them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <dwarf.h>
#include <elfutils/libdw.h>

#include "runtime/cpp/watcher/memory.hpp"

namespace kit2048::watcher {

// Computes an address or a length from the base of a function's frame.
using Expression = std::vector<Dwarf_Op>;

std::vector<Dwarf_Die> children_of(Dwarf_Die entry);
std::string name_of(Dwarf_Die entry);
std::optional<Dwarf_Die> type_of(Dwarf_Die entry);
std::optional<Dwarf_Word> number_of(Dwarf_Die entry, unsigned attribute);
bool is_artificial(Dwarf_Die entry);
bool is_students(Dwarf_Die entry);

// Empty unless it is of the few operations that gcc uses when it does not optimise.
Expression expression_of(Dwarf_Die entry, unsigned attribute);
Address evaluate(const Expression& expression, Address frame_base);

}  // namespace kit2048::watcher
