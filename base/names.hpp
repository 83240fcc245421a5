// Looking things up by the name that a user typed.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/sentence.hpp"

namespace kit2048 {

// Throws an InputError that offers the nearest of the `known` names. `kind` is phrase("problem"),
// say.
[[noreturn]] void throw_unknown(std::string_view kind, std::string_view name,
                                const std::vector<std::string>& known);

// The entry of `table` whose `key` member is `name`; otherwise see throw_unknown.
template <typename Entry, typename Key>
const Entry& find_named(const std::vector<Entry>& table, Key key, std::string_view kind,
                        std::string_view name) {
    std::vector<std::string> known;
    for (const Entry& entry : table) {
        if (std::invoke(key, entry) == name) {
            return entry;
        }
        known.emplace_back(std::invoke(key, entry));
    }
    throw_unknown(kind, name, known);
}

}  // namespace kit2048
