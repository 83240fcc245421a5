#include "languages/bench.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/text.hpp"
#include "languages/messages.hpp"

namespace kit2048 {
namespace {

// Writes the switched text. Each choice gets a line of its own, so that an error tells which it is.
class SwitchWriter {
public:
    // A switch, and one of its texts or else all.
    using Owner = std::pair<std::size_t, std::optional<std::size_t>>;

    SwitchWriter(const Source& source, const Syntax& syntax, const Outline& outline,
                 const std::vector<Switch>& switches, const BraceDialect& dialect)
        : code_(without_comments(source.text, syntax, true)),
          tokens_(tokens_of(code_, syntax)),
          syntax_(syntax),
          switches_(switches),
          dialect_(dialect) {
        for (std::size_t site = 0; site < switches.size(); ++site) {
            if (switches[site].refused.size() < switches[site].texts.size()) {
                sites_[{switches[site].node, switches[site].where}] = site;
            }
        }
        copy_until(tokens_.empty() ? 0 : tokens_.front().begin);
        add(dialect.prelude);
        write_all(outline);
        copy_until(code_.size());
    }

    const std::string& text() const { return text_; }

    // An error on a line that is no choice's is put down to the switch before it.
    std::optional<Owner> owner_of(int line) const {
        const auto next = owners_.upper_bound(line);
        if (next == owners_.begin()) {
            return std::nullopt;
        }
        const auto& [start, owner] = *std::prev(next);
        return start == line ? owner : Owner{owner.first, std::nullopt};
    }

private:
    void add(std::string_view text) {
        text_ += text;
        line_ += static_cast<int>(std::ranges::count(text, '\n'));
    }

    void copy_until(std::size_t offset) {
        if (offset > cursor_) {
            add(std::string_view(code_).substr(cursor_, offset - cursor_));
            cursor_ = offset;
        }
    }

    void start_line(const Owner& owner) {
        add("\n");
        owners_[line_] = owner;
    }

    // On one line, and with its loops counting their steps.
    std::string flattened(const std::string& text) const {
        std::string flat;
        std::size_t end = 0;
        std::string_view previous;
        bool is_in_for = false;  // And before its condition.
        for (const Token& token : tokens_of(text, syntax_)) {
            const bool starts_condition =
                previous == ";" && std::exchange(is_in_for, false) && token.text != ";";
            flat += starts_condition ? dialect_.prefix + "step(0) && " : "";
            flat.append(token.begin > end ? " " : "").append(token.text);
            flat += previous == "while" ? dialect_.prefix + "step(0) && " : "";
            is_in_for = token.text == "for" || (is_in_for && token.text != ":");
            end = token.end();
            previous = token.text;
        }
        return flat;
    }

    // `pattern` has places for the test of the switch, and for the text.
    void write_choices(std::size_t site, std::string_view pattern) {
        const Switch& each = switches_[site];
        for (std::size_t index = 0; index < each.texts.size(); ++index) {
            if (!each.refused.contains(index)) {
                start_line({site, index});
                add(fmt::format(fmt::runtime(pattern), test_of(site, index + 1),
                                flattened(each.texts[index])));
            }
        }
        start_line({site, std::nullopt});
    }

    std::string test_of(std::size_t site, std::size_t pick) const {
        return fmt::format("{}is({}, {})", dialect_.prefix, site, pick);
    }

    std::optional<std::size_t> site_at(const Node& node, Where where) const {
        const auto found = sites_.find({&node, where});
        return found == sites_.end() ? std::nullopt : std::optional(found->second);
    }

    void write_expression(const Node& node) {
        if (const auto site = site_at(node, Where::instead)) {
            const std::string usual = flattened(code_.substr(node.begin, node.end - node.begin));
            start_line({*site, std::nullopt});
            add(fmt::format("({} ? ({}) :", test_of(*site, 0), usual));
            write_choices(*site, dialect_.choice);
            add("(" + usual + "))");
            cursor_ = node.end;
        }
    }

    void write_gap(const Node& node, Where where) {
        if (const auto site = site_at(node, where)) {
            start_line({*site, std::nullopt});
            add("if (" + test_of(*site, 0) + ") {}");
            write_choices(*site, "else if ({}) {{ {} }}");
        }
    }

    // Every block gets braces, which may hold the ones that it has.
    void write_block(const Node& block, const std::string& opening, std::string_view closing) {
        copy_until(block.begin);
        add(opening);
        write_all(block.children);
        copy_until(block.end);
        add(closing);
    }

    void write_inside(const Node& node) {
        const int line = node.part == Part::loop ? line_at(code_, node.begin) : 0;
        const std::string step = fmt::format("{{ {}step({}); ", dialect_.prefix, line);
        const bool is_switch_statement = code_.compare(node.begin, 6, "switch") == 0;
        for (const Node& child : node.children) {
            if (child.part != Part::block || node.part == Part::block || is_switch_statement) {
                write(child);
            } else if (node.part == Part::function && dialect_.checks_flow &&
                       !returns_nothing(node)) {
                write_block(child, step + "if (true) ", " throw new Error(); }");
            } else {
                const bool counts = node.part == Part::function || node.part == Part::loop;
                write_block(child, counts ? step : "{ ", " }");
            }
        }
        copy_until(node.end);
    }

    bool returns_nothing(const Node& function) const {
        const Node heading{Part::other, function.begin, function.children.front().begin};
        return std::ranges::count(tokens_in(tokens_, heading), "void", &Token::text) > 0;
    }

    void write(const Node& node) {
        copy_until(node.begin);
        if (node.part == Part::expression) {
            write_expression(node);
            return;
        }
        add(node.part == Part::blank ? " = " + node.name : "");
        write_gap(node, Where::before);
        const auto site = site_at(node, Where::instead);
        add(site ? "{ if (" + test_of(*site, 0) + ") { " : "");
        if (node.part == Part::loop) {
            add(fmt::format("{{ {}loop({}); ", dialect_.prefix, line_at(code_, node.begin)));
        }
        write_inside(node);
        add(node.part == Part::loop ? " }" : "");
        if (site) {
            add(" }");
            write_choices(*site, "else if ({}) {{ {} }}");
            add("}");
        }
        write_gap(node, Where::after);
    }

    void write_all(const std::vector<Node>& nodes) {
        for (const Node& node : nodes) {
            write(node);
        }
    }

    std::string code_;
    std::vector<Token> tokens_;
    const Syntax& syntax_;
    const std::vector<Switch>& switches_;
    const BraceDialect& dialect_;
    std::map<std::pair<const Node*, Where>, std::size_t> sites_;
    std::map<int, Owner> owners_;
    std::string text_;
    std::size_t cursor_ = 0;
    int line_ = 1;
};

std::set<int> lines_with_errors(const Outcome& outcome, const std::string& name) {
    std::set<int> lines;
    for (const std::string_view message : lines_of(outcome.err)) {
        const auto place = after({message}, name + ":");
        if (place && (mentions(message, "error: ") || mentions(message, "required from here"))) {
            lines.insert(to_int(place->substr(0, place->find(':'))).value_or(0));
        }
    }
    return lines;
}

}  // namespace

bool compile_switched(const Source& source, const Syntax& syntax, const Outline& outline,
                      std::vector<Switch>& switches, const BraceDialect& dialect,
                      const std::string& name,
                      const std::function<Outcome(const std::string& text)>& compile) {
    constexpr int most_builds = 5;
    bool has_changed = true;
    for (int build = 0; build < most_builds && std::exchange(has_changed, false); ++build) {
        const SwitchWriter writer(source, syntax, outline, switches, dialect);
        const Outcome outcome = compile(writer.text());
        if (outcome.succeeded()) {
            return true;
        }
        for (const int line : lines_with_errors(outcome, name)) {
            const auto owner = writer.owner_of(line);
            for (std::size_t index = 0; owner && index < switches[owner->first].texts.size();
                 ++index) {
                // One error hides the others in its switch, so a stubborn switch goes whole.
                has_changed |= (build > 1 || owner->second.value_or(index) == index) &&
                               switches[owner->first].refused.insert(index).second;
            }
        }
    }
    return false;
}

}  // namespace kit2048
