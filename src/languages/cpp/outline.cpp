#include "languages/cpp/outline.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "languages/language.hpp"

namespace kit2048 {
namespace {

// Throws std::out_of_range where the text ends too soon, or is nested absurdly deep.
class CppParser {
public:
    explicit CppParser(const Source& source)
        : tokens_(tokens_of(source.text, cpp_language().syntax)) {}

    // Classes and namespaces are only passed through.
    Outline file() {
        Outline outline;
        while (at_ < tokens_.size()) {
            const std::size_t first = at_;
            const std::size_t stop = first_of({";", "{", "}"}, first, tokens_.size());
            const std::size_t call = first_of({"("}, first, stop);
            const bool has_value = first_of({"=", "enum", "constexpr"}, first, call) < call;
            at_ = stop;
            if (is(stop, "{") && has_value) {
                at_ = closer_of(stop) + 1;
            } else if (is(stop, "{") && call < stop && call > first) {
                Node function{Part::function,
                              tokens_[first].begin,
                              0,
                              std::string(tokens_[call - 1].text),
                              {body()}};
                outline.push_back(ended(function));
            } else {
                ++at_;
                if (is(stop, ";")) {
                    outline.push_back(ended({Part::declaration, tokens_[first].begin, 0}));
                }
            }
        }
        return outline;
    }

private:
    bool is(std::size_t index, std::string_view text) const {
        return index < tokens_.size() && tokens_[index].text == text;
    }

    std::size_t closer_of(std::size_t opener) const {
        return opener + length_of_group({&tokens_.at(opener), tokens_.size() - opener}) - 1;
    }

    // Outside any brackets that open from `index` on. `stop` if there is none.
    std::size_t first_of(const std::set<std::string_view>& texts, std::size_t index,
                         std::size_t stop) const {
        while (index < stop && !texts.contains(tokens_[index].text)) {
            index = closer_of(index) + 1;
        }
        return std::min(index, stop);
    }

    Node ended(Node node) const {
        node.end = tokens_.at(at_ - 1).end();
        return node;
    }

    void add_expression(Node& parent, std::size_t first, std::size_t stop) const {
        if (first < stop && !is(first, "{") && first_of({";"}, first, stop) == stop) {
            parent.children.push_back(
                {Part::expression, tokens_.at(first).begin, tokens_.at(stop - 1).end()});
        }
    }

    void add_condition(Node& parent) {
        at_ += is(at_, "constexpr") ? 1 : 0;
        const std::size_t closer = closer_of(at_);
        add_expression(parent, at_ + 1, closer);
        at_ = closer + 1;
    }

    // A comma between < and > may part a template's arguments, or two variables.
    void add_initialisers(Node& parent, std::size_t first, std::size_t stop) const {
        // A plain constant may be an array's size, which no switch can be.
        const bool is_constant =
            first_of({"const"}, first, stop) < stop && stop - first_of({"="}, first, stop) <= 4;
        if (is_constant || first_of({"static", "constexpr"}, first, stop) < stop) {
            return;
        }
        for (std::size_t sign = first_of({"="}, first, stop); sign < stop;) {
            const std::size_t comma = first_of({","}, sign, stop);
            if (comma == stop || first_of({"<"}, sign, comma) == comma) {
                add_expression(parent, sign + 1, comma);
            }
            sign = first_of({"="}, comma, stop);
        }
    }

    // A type, perhaps with * or &, and then a name.
    bool declares(std::size_t index, std::size_t stop) const {
        static const std::set<std::string_view> verbs{"return", "delete", "goto", "throw", "new"};
        if (!tokens_[index].is_name() || verbs.contains(tokens_[index].text)) {
            return false;
        }
        if (is(index, "int") && is(index + 1, "(")) {
            return true;  // A pointer to rows.
        }
        for (++index; is(index, "::");) {
            index += 2;
        }
        for (int depth = 0; index < stop && (depth > 0 || is(index, "<")); ++index) {
            depth += is(index, "<") ? 1 : is(index, ">") ? -1 : is(index, ">>") ? -2 : 0;
        }
        while (is(index, "*") || is(index, "&") || is(index, "&&") || is(index, "::")) {
            ++index;
        }
        return index < stop && (tokens_[index].is_name() || is(index - 1, "auto") ||
                                (is(index - 1, "&") && is(index, "[")));
    }

    Node plain_statement() {
        const std::size_t first = at_;
        const std::size_t stop = first_of({";", "}"}, first, tokens_.size());
        Node node{declares(first, stop) ? Part::declaration : Part::simple, tokens_[first].begin,
                  0};
        const std::size_t sign = first_of({"="}, first, stop);
        at_ = first_of({"{"}, sign, stop);
        if (is(sign + 1, "[") && sign > first && at_ < stop) {  // A lambda with a name.
            Node function{Part::function,
                          tokens_[sign + 1].begin,
                          0,
                          std::string(tokens_[sign - 1].text),
                          {body()}};
            node = {Part::declaration, node.begin, 0, "", {ended(function)}};
        } else if (node.part == Part::declaration) {
            add_initialisers(node, first, stop);
        }
        at_ = stop + (is(stop, ";") || stop == first ? 1 : 0);
        return node;
    }

    void add_for_heading(Node& loop) {
        const std::size_t closer = closer_of(at_);
        const std::size_t first_end = first_of({";"}, at_ + 1, closer);
        if (first_end < closer) {
            add_initialisers(loop, at_ + 1, first_end);
            add_expression(loop, first_end + 1, first_of({";"}, first_end + 1, closer));
        }
        at_ = closer + 1;
    }

    void add_arms(Node& branch) {
        add_condition(branch);
        branch.children.push_back(body());
        if (is(at_, "else") && is(at_ + 1, "if")) {
            at_ += 2;
            add_arms(branch);
        } else if (is(at_, "else")) {
            ++at_;
            branch.children.push_back(body());
        }
    }

    // As in rep(i, n) { ... }.
    bool starts_macro_loop() const {
        if (!tokens_[at_].is_name() || !is(at_ + 1, "(") || is(at_, "return")) {
            return false;
        }
        const Token& next = tokens_.at(closer_of(at_ + 1) + 1);
        return next.text == "{" || next.is_name();
    }

    Node statement() {
        const std::string_view word = tokens_.at(at_).text;
        Node node{Part::loop, tokens_[at_].begin, 0};
        if (word == "{") {
            return body();
        }
        if (word == "if") {
            node.part = Part::branch;
            ++at_;
            add_arms(node);
        } else if (word == "for" || word == "while") {
            ++at_;
            word == "for" ? add_for_heading(node) : add_condition(node);
            node.children.push_back(body());
        } else if (word == "do") {
            ++at_;
            node.children.push_back(body());
            ++at_;
            add_condition(node);
            ++at_;
        } else if (word == "try" || starts_macro_loop()) {
            node.part = word == "try" || word == "switch" ? Part::other : Part::loop;
            do {
                at_ = is(at_ + 1, "(") ? closer_of(at_ + 1) + 1 : at_ + 1;
                node.children.push_back(body());
            } while (is(at_, "catch"));
        } else {
            node = plain_statement();
        }
        return ended(node);
    }

    void skip_labels() {
        while (is(at_, "case") || (tokens_.at(at_).is_name() && is(at_ + 1, ":"))) {
            at_ = first_of({":"}, at_, tokens_.size()) + 1;
        }
    }

    Node body() {
        constexpr int deepest = 50;
        if (++depth_ > deepest) {
            throw std::out_of_range("too deep");
        }
        Node block{Part::block, tokens_.at(at_).begin, 0};
        if (is(at_, "{")) {
            for (++at_, skip_labels(); !is(at_, "}"); skip_labels()) {
                block.children.push_back(statement());
            }
            ++at_;
        } else {
            block.children.push_back(statement());
        }
        --depth_;
        return ended(block);
    }

    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

}  // namespace

Outline cpp_outline(const Source& source) {
    try {
        return CppParser(source).file();
    } catch (const std::out_of_range&) {
        return {};
    }
}

}  // namespace kit2048
