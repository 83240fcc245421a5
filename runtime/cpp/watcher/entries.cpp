#include "runtime/cpp/watcher/entries.hpp"

namespace kit2048::watcher {

std::vector<Dwarf_Die> children_of(Dwarf_Die entry) {
    std::vector<Dwarf_Die> children;
    Dwarf_Die child;
    for (int end = dwarf_child(&entry, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        children.push_back(child);
    }
    return children;
}

std::string name_of(Dwarf_Die entry) {
    const char* const name = dwarf_diename(&entry);
    return name != nullptr ? name : "";
}

std::optional<Dwarf_Die> type_of(Dwarf_Die entry) {
    Dwarf_Attribute found;
    Dwarf_Die type;
    if (dwarf_formref_die(dwarf_attr_integrate(&entry, DW_AT_type, &found), &type) == nullptr ||
        dwarf_peel_type(&type, &type) != 0) {
        return std::nullopt;
    }
    return type;
}

std::optional<Dwarf_Word> number_of(Dwarf_Die entry, unsigned attribute) {
    Dwarf_Attribute found;
    Dwarf_Word number = 0;
    if (dwarf_formudata(dwarf_attr_integrate(&entry, attribute, &found), &number) != 0) {
        return std::nullopt;
    }
    return number;
}

bool is_artificial(Dwarf_Die entry) {
    return dwarf_hasattr_integrate(&entry, DW_AT_artificial) != 0;
}

bool is_students(Dwarf_Die entry) {
    const char* const file = dwarf_decl_file(&entry);
    return file == nullptr || !std::string_view(file).starts_with("/usr/");
}

Expression expression_of(Dwarf_Die entry, unsigned attribute) {
    Dwarf_Attribute found;
    Dwarf_Op* first = nullptr;
    std::size_t count = 0;
    if (dwarf_getlocation(dwarf_attr(&entry, attribute, &found), &first, &count) != 0) {
        return {};
    }
    Expression expression(first, first + count);
    for (const Dwarf_Op& step : expression) {
        if (step.atom != DW_OP_addr && step.atom != DW_OP_fbreg && step.atom != DW_OP_deref &&
            step.atom != DW_OP_plus_uconst) {
            return {};
        }
    }
    return expression;
}

Address evaluate(const Expression& expression, Address frame_base) {
    Address value = 0;
    for (const Dwarf_Op& step : expression) {
        if (step.atom == DW_OP_deref) {
            value = peek(value);
        } else {
            value += step.number + (step.atom == DW_OP_fbreg ? frame_base : 0);
        }
    }
    return value;
}

}  // namespace kit2048::watcher
