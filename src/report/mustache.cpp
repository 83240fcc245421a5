#include "report/mustache.hpp"

#include <map>

#include <kainjow/mustache.hpp>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

namespace mustache = kainjow::mustache;

// Safe between tags, and in an attribute between quotes.
std::string escaped(std::string text) {
    for (const auto& [sign, entity] : {std::pair("&", "&amp;"),
                                       {"<", "&lt;"},
                                       {">", "&gt;"},
                                       {"\"", "&quot;"},
                                       {"'", "&#39;"}}) {
        text = replace_all(std::move(text), sign, entity);
    }
    return text;
}

// Left to itself, the library puts a blank line in place of each section that is not shown.
bool runs_on(std::string_view line) {
    const std::size_t tag = line.rfind("{{");
    return tag != std::string_view::npos && line.ends_with("}}") &&
           line.find_first_of("#^/>!", tag) == tag + 2;
}

std::string read_template(const std::string& name) {
    const std::string file = read_file(data_folder() / "assets" / (name + ".mustache"));
    std::string text;
    for (const std::string_view line : lines_of(file)) {
        text.append(line).append(runs_on(line) ? "" : "\n");
    }
    return text;
}

mustache::data data_of(const Fields& fields) {
    mustache::object object;
    for (const auto& [name, value] : fields) {
        if (const auto* const sections = std::get_if<Sections>(&value)) {
            mustache::list list;
            for (const Fields& section : *sections) {
                list.push_back(data_of(section));
            }
            object.emplace(name, list);
        } else if (const auto* const sentence = std::get_if<Sentence>(&value)) {
            object.emplace(name, sentence->empty() ? mustache::data(false) : in_words(*sentence));
        } else {
            object.emplace(name, std::get<bool>(value));
        }
    }
    return object;
}

// Finds partials in files.
class Context : public mustache::context<std::string> {
public:
    using context::context;

    const mustache::data* get_partial(const std::string& name) const override {
        if (!partials_.contains(name)) {
            partials_.emplace(name, read_template(name));
        }
        return &partials_.at(name);
    }

private:
    mutable std::map<std::string, mustache::data> partials_;
};

}  // namespace

std::string html_from(const std::string& name, const Fields& fields) {
    const mustache::data data = data_of(fields);
    Context context(&data);
    mustache::mustache page(read_template(name));
    page.set_custom_escape(escaped);
    std::string html = page.render(context);
    if (!page.is_valid()) {
        throw Error(say("the template {name} is damaged: {cause}",
                        {{"name", name}, {"cause", page.error_message()}}));
    }
    return html;
}

}  // namespace kit2048
