#include "runtime/cpp/watcher/shapes.hpp"

#include <map>

namespace kit2048::watcher {
namespace {

// gcc describes int[4][5] as one type with two ranges.
Shape array_shape(Dwarf_Die type) {
    const Shape* item = shape_of(type);
    for (std::vector<Dwarf_Die> ranges = children_of(type); !ranges.empty(); ranges.pop_back()) {
        Shape array{.kind = Kind::array, .item = item};
        if (const auto last = number_of(ranges.back(), DW_AT_upper_bound)) {
            array.length = *last + 1;
        } else {
            array.last_index = expression_of(ranges.back(), DW_AT_upper_bound);
        }
        array.size = array.length * item->size;
        item = new Shape(array);
    }
    return *item;
}

void describe_integer(Dwarf_Die type, Shape& shape) {
    const Dwarf_Word encoding = number_of(type, DW_AT_encoding).value_or(DW_ATE_signed);
    if (encoding != DW_ATE_float && shape.size <= sizeof(std::int64_t)) {
        shape.kind = Kind::integer;
        shape.is_signed = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
    }
    for (const Dwarf_Die& child : children_of(type)) {
        shape.enumerators.push_back(
            {name_of(child), static_cast<int>(number_of(child, DW_AT_const_value).value_or(0))});
    }
}

void describe_record(Dwarf_Die type, Shape& shape) {
    shape.kind = Kind::record;
    for (Dwarf_Die child : children_of(type)) {
        const auto offset = number_of(child, DW_AT_data_member_location);
        if (offset && !is_artificial(child) && dwarf_hasattr(&child, DW_AT_bit_size) == 0) {
            const std::string name = name_of(child);
            shape.members.push_back({name == "_M_elems" ? "" : name, *offset, shape_of(child)});
        }
    }
}

void describe_library_class(Dwarf_Die type, Shape& shape) {
    const std::string name = shape.name.substr(0, shape.name.find('<'));
    if (name == "array" || name == "pair") {
        describe_record(type, shape);
    } else if (name == "basic_string") {
        shape.kind = Kind::string;
    } else if (name == "vector" || name == "deque") {
        for (Dwarf_Die child : children_of(type)) {
            if (dwarf_tag(&child) == DW_TAG_template_type_parameter && shape.item == nullptr) {
                shape.item = shape_of(child);
                const Kind vector = shape.item->name == "bool" ? Kind::bits : Kind::vector;
                shape.kind = name == "deque" ? Kind::deque : vector;
            }
        }
    }
}

void describe(Dwarf_Die type, Shape& shape) {
    shape.name = name_of(type);
    shape.size = number_of(type, DW_AT_byte_size).value_or(0);
    switch (const int tag = dwarf_tag(&type)) {
        case DW_TAG_base_type:
        case DW_TAG_enumeration_type:
            describe_integer(type, shape);
            break;
        case DW_TAG_pointer_type:
        case DW_TAG_reference_type:
        case DW_TAG_rvalue_reference_type:
            shape.kind = tag == DW_TAG_pointer_type ? Kind::pointer : Kind::reference;
            shape.item = shape_of(type);
            break;
        case DW_TAG_array_type:
            shape = array_shape(type);
            break;
        case DW_TAG_structure_type:
        case DW_TAG_class_type:
            (is_students(type) ? describe_record : describe_library_class)(type, shape);
            break;
        default:
            break;
    }
}

}  // namespace

const Shape* shape_of(Dwarf_Die entry) {
    static auto& known = *new std::map<const void*, Shape>;
    const std::optional<Dwarf_Die> type = type_of(entry);
    // It is listed before it is described, since a type may point to itself.
    const auto [place, is_new] = known.try_emplace(type ? type->addr : nullptr);
    if (is_new && type) {
        describe(*type, place->second);
    }
    return &place->second;
}

}  // namespace kit2048::watcher
