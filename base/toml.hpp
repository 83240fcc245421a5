// Reading a user's TOML file, so that each error names its line. Whoever includes this links
// toml++.
#pragma once

#include <cmath>
#include <sstream>

#include <toml++/toml.h>

#include "base/input_error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

namespace kit2048 {

// An error that says where it is already.
class PlacedError : public InputError {
public:
    PlacedError(const toml::source_region& place, const Sentence& cause)
        : InputError(say(
              "{file}, line {line}: {cause}",
              {{"file", printable(*place.path)}, {"line", place.begin.line}, {"cause", cause}})) {}
};

// What stands after a key. Each accessor throws an InputError if it is of another kind.
struct TomlValue {
    std::string key;
    const toml::node& node;

    [[noreturn]] void reject(const Sentence& wanted) const {
        std::ostringstream text;
        text << toml::node_view(node);
        throw InputError(
            say("{key} must be {wanted}, not {value}",
                {{"key", key}, {"wanted", wanted}, {"value", excerpt(text.str(), 40)}}));
    }

    // Gives this value's line to any InputError.
    void read_by(const std::function<void()>& read) const {
        try {
            read();
        } catch (const PlacedError&) {
            throw;
        } catch (const InputError& error) {
            throw PlacedError(node.source(), error.sentence());
        }
    }

    std::string text() const {
        if (node.value_or(std::string()).empty()) {
            reject(say("some text in quotes"));
        }
        return node.ref<std::string>();
    }

    double number(double low, double high, const Sentence& wanted) const {
        const double found = node.value_or(std::nan(""));
        if (std::isnan(found) || found < low || found > high) {
            reject(wanted);
        }
        return found;
    }

    template <typename Integer>
    Integer whole(Integer low, Integer high) const {
        const auto found = node.value_exact<std::int64_t>();
        if (!found || *found < low || *found > high) {
            reject(say("a whole number from {low} to {high}", {{"low", low}, {"high", high}}));
        }
        return static_cast<Integer>(*found);
    }

    void for_each_text(const std::function<void(const std::string&)>& read) const {
        if (!node.is_array()) {
            reject(say("a list in square brackets"));
        }
        for (const toml::node& element : *node.as_array()) {
            const TomlValue item{key, element};
            item.read_by([&] { read(item.text()); });
        }
    }
};

inline toml::table parse_toml(std::string_view text, const std::string& file) {
    try {
        return toml::parse(text, file);
    } catch (const toml::parse_error& error) {
        throw PlacedError(error.source(), printable(error.description()));
    }
}

// Throws unless each of the table's keys is the `name` of one of these.
template <typename Key>
void refuse_other_keys(const toml::table& table, const std::vector<Key>& keys) {
    for (const auto& [name, node] : table) {
        const TomlValue value{std::string(name.str()), node};
        value.read_by([&] { find_named(keys, &Key::name, phrase("key"), value.key); });
    }
}

// As a TOML string, which is a JSON and a YAML string too.
inline std::string toml_string(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace kit2048
