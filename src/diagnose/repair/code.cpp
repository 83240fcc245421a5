#include "diagnose/repair/code.hpp"

#include <algorithm>
#include <climits>

#include "base/text.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t largest_edited_bytes = 60'000;

void add_places(Code& code, const Node& node, const Node* function,
                std::vector<const Node*> around) {
    code.places.push_back({&node, function, around});
    if (node.part == Part::function) {
        code.functions.insert(node.name);
        function = &node;
        around.clear();
    }
    around.push_back(&node);
    for (const Node& child : node.children) {
        add_places(code, child, function, around);
    }
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1;
}

std::string indentation_at(std::string_view text, std::size_t offset) {
    const std::size_t start = start_of_line(text, offset);
    return std::string(text.substr(start, text.find_first_not_of(" \t", start) - start));
}

// What closes comes before what opens, the inner closing first and opening last.
struct Splice {
    std::size_t begin;
    long order;
    std::size_t end;
    std::string text;

    auto operator<=>(const Splice&) const = default;
};

class Splicer {
public:
    Splicer(const Code& code, bool keeps_lines)
        : code_(code),
          text_(code.source.text),
          bare_(without_comments(text_, code.program.language->syntax, true)),
          keeps_lines_(keeps_lines) {}

    void add(const Change& change) {
        const Node& node = *change.node;
        const NodePlace& place = code_.place_of(node);
        const long depth = 2 * std::ssize(place.around) + 2;
        const std::string margin = '\n' + indentation_at(text_, node.begin);
        const std::string text = replace_all(change.text, "\n", margin);
        if (change.where == Where::instead) {
            splices_.insert(text.empty() ? deletion(place)
                                         : Splice{node.begin, depth + 1, node.end, text});
            return;
        }
        const bool lacks_braces = !code_.indents_blocks() && text_[place.parent().begin] != '{';
        if (lacks_braces) {
            splices_.insert({node.begin, depth - 1, node.begin, "{ "});
            splices_.insert({node.end, 1 - depth, node.end, " }"});
        }
        const bool takes_a_line = is_alone(node) && !lacks_braces;
        const std::string joint = takes_a_line ? margin : code_.indents_blocks() ? "; " : " ";
        const std::size_t end = takes_a_line ? end_of_line(node) : node.end;
        splices_.insert(change.where == Where::before
                            ? Splice{node.begin, depth, node.begin, text + joint}
                            : Splice{end, -depth, end, joint + text});
    }

    std::string result() const {
        std::string text;
        std::size_t cursor = 0;
        for (const Splice& splice : splices_) {
            text +=
                text_.substr(cursor, splice.begin - std::min(cursor, splice.begin)) + splice.text;
            cursor = std::max(cursor, splice.end);
        }
        return text + text_.substr(cursor);
    }

private:
    std::size_t end_of_line(const Node& node) const {
        return std::min(text_.find('\n', node.end), text_.size());
    }

    bool is_alone(const Node& node) const {
        return bare_.find_first_not_of(" \t", start_of_line(text_, node.begin)) == node.begin &&
               bare_.find_first_not_of(" \t", node.end) >= end_of_line(node);
    }

    // Python needs a statement in every block, and another deletion may take its neighbour.
    Splice deletion(const NodePlace& place) const {
        const Node& node = *place.node;
        const std::string_view gone =
            std::string_view(text_).substr(node.begin, node.end - node.begin);
        const bool needs_filler = code_.indents_blocks()
                                      ? &node == &place.parent().children.front() || !is_alone(node)
                                      : text_[place.parent().begin] != '{';
        const std::string filler = !needs_filler ? "" : code_.indents_blocks() ? "pass" : ";";
        const std::size_t line = start_of_line(text_, node.begin);
        if (keeps_lines_ || needs_filler || !is_alone(node) || line == 0) {
            return {node.begin, LONG_MAX, node.end,
                    filler + std::string(keeps_lines_ ? std::ranges::count(gone, '\n') : 0, '\n')};
        }
        return {line - 1, LONG_MAX, end_of_line(node), ""};
    }

    const Code& code_;
    const std::string& text_;
    std::string bare_;
    bool keeps_lines_;
    std::set<Splice> splices_;
};

}  // namespace

bool NodePlace::is_in_loop() const {
    return std::ranges::count(around, Part::loop, &Node::part) > 0;
}

Code::Code(Sandbox& sandbox, const Program& whole, std::size_t file_index)
    : program(whole),
      file(file_index),
      source(program.files.at(file).source),
      bench(*program.language->bench) {
    if (source.text.size() <= largest_edited_bytes &&
        line_at(source.text, source.text.size()) < bench_capacity) {
        all_tokens = tokens_of(source.text, program.language->syntax);
        outline = bench.outline(sandbox, source);
    }
    for (const Node& node : outline) {
        add_places(*this, node, nullptr, {});
    }
}

const NodePlace& Code::place_of(const Node& node) const {
    return *std::ranges::find(places, &node, &NodePlace::node);
}

bool Code::mentions_any(const Node& node, const std::set<std::string_view>& words) const {
    return std::ranges::any_of(tokens(node),
                               [&](const Token& token) { return words.contains(token.text); });
}

std::string Code::text_of(const Node& node) const {
    return replace_all(source.text.substr(node.begin, node.end - node.begin),
                       '\n' + indentation_at(source.text, node.begin), "\n");
}

std::string Code::wrapped(const Node& node, const Node& block, const std::string& first,
                          const std::string& last) const {
    const std::size_t begin = block.children.front().begin;
    const std::string margin = '\n' + indentation_at(source.text, begin);
    std::string text = source.text.substr(node.begin, node.end - node.begin);
    text.insert(block.children.back().end - node.begin, margin + last);
    text.insert(begin - node.begin, first + margin);
    return replace_all(text, '\n' + indentation_at(source.text, node.begin), "\n");
}

std::string Code::statement(const std::string& text) const {
    return indents_blocks() ? text : text + ';';
}

int Code::line_of(const Change& change) const {
    const Node& node = *change.node;
    if (change.where != Where::instead) {
        // Without braces, the change starts with one after the heading.
        const Node& block = place_of(node).parent();
        if (!indents_blocks() && source.text[block.begin] != '{') {
            return line_at(source.text, tokens({Part::other, 0, block.begin}).back().begin);
        }
        return line_at(source.text, change.where == Where::before ? node.begin : node.end);
    }
    const std::string old = text_of(node);
    const auto same = std::ranges::mismatch(old, change.text).in1 - old.begin();
    return line_at(source.text, node.begin) + line_at(old, same) - 1;
}

std::string Code::function_at(int line) const {
    std::string name;
    for (const NodePlace& place : places) {
        if (place.node->part == Part::function && line_at(source.text, place.node->begin) <= line &&
            line <= line_at(source.text, place.node->end)) {
            name = place.node->name;
        }
    }
    return name;
}

bool are_compatible(const Patch& first, const Patch& second) {
    const auto covers = [](const Change& outer, const Change& inner) {
        return outer.node == inner.node
                   ? outer.where == inner.where
                   : outer.where == Where::instead && outer.node->begin <= inner.node->begin &&
                         inner.node->end <= outer.node->end;
    };
    return std::ranges::none_of(first, [&](const Change& one) {
        return std::ranges::any_of(
            second, [&](const Change& other) { return covers(one, other) || covers(other, one); });
    });
}

std::string applied(const Code& code, const Patch& patch, bool keeps_lines) {
    Splicer splicer(code, keeps_lines);
    for (const Change& change : patch) {
        splicer.add(change);
    }
    return splicer.result();
}

}  // namespace kit2048
