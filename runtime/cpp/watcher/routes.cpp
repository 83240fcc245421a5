#include "runtime/cpp/watcher/routes.hpp"

namespace kit2048::watcher {
namespace {

constexpr std::size_t most_dimensions = 3;
constexpr std::size_t longest_path = 3;

Path& last_path(Route& route) {
    return route.dimensions.empty() ? route.start : route.dimensions.back().onward;
}

// A type does not say whether a pointer leads to one object or to many. These are the habits.
bool points_to_many(const Shape& pointer, const Route& route) {
    const Shape& item = *pointer.item;
    if (item.kind == Kind::array || item.kind == Kind::pointer) {
        return item.item->kind != Kind::array && item.item->kind != Kind::pointer;
    }
    return item.kind == Kind::integer ||
           (!route.dimensions.empty() && route.dimensions.back().sequence->kind == Kind::pointer);
}

struct Explorer {
    std::vector<Route> routes{};
    std::vector<const Shape*> open_records{};  // A node's parent is not a part of it.

    void explore_members(const Shape& record, const Route& route, const std::string& joint) {
        for (const Shape* open : open_records) {
            if (open == &record) {
                return;
            }
        }
        open_records.push_back(&record);
        for (const Member& member : record.members) {
            Route longer = route;
            last_path(longer).back() += member.offset;
            std::string& name = longer.dimensions.empty() ? longer.name : longer.name_of_part;
            if (name == "this") {
                name = member.name.empty() ? name : member.name;
            } else if (!member.name.empty()) {
                name += joint + member.name;
            }
            explore(*member.shape, longer);
        }
        open_records.pop_back();
    }

    void explore(const Shape& shape, Route route, const std::string& joint = ".") {
        const bool is_pointer = shape.kind == Kind::pointer;
        if (shape.kind == Kind::integer) {
            route.integer = &shape;
            if (route.dimensions.size() > (shape.name == "char" ? 1 : 0)) {
                routes.push_back(route);
            }
        } else if (shape.kind == Kind::record) {
            explore_members(shape, route, joint);
        } else if (shape.kind == Kind::reference || (is_pointer && !points_to_many(shape, route))) {
            last_path(route).push_back(0);
            if (last_path(route).size() <= longest_path) {
                explore(*shape.item, route, is_pointer ? "->" : ".");
            }
        } else if (shape.item != nullptr && route.dimensions.size() < most_dimensions) {
            route.dimensions.push_back({&shape});
            explore(*shape.item, route);
        }
    }
};

}  // namespace

std::vector<Route> routes_from(const std::string& name, const Shape& shape) {
    Explorer explorer;
    explorer.explore(shape, {name});
    return explorer.routes;
}

}  // namespace kit2048::watcher
