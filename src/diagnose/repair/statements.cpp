// Edits that delete, move, repeat or add a statement.
#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "base/text.hpp"
#include "diagnose/repair/edits.hpp"

namespace kit2048 {
namespace {

class StatementEditor {
public:
    StatementEditor(const Code& code, const NameUsage& usage, const NodePlace& place, Edits& edits)
        : code_(code),
          usage_(usage),
          place_(place),
          node_(*place.node),
          siblings_(place.parent().children),
          index_(&node_ - siblings_.data()),
          edits_(edits) {}

    void propose_all() {
        if (is_movable(node_)) {
            delete_or_swap();
            move_outwards();
            move_inwards();
            repeat_call();
        }
        if (node_.part == Part::loop) {
            reset_in_loop();
            branch_instead_of_loop();
            restore_in_loop();
        } else if (node_.part == Part::branch) {
            loop_instead_of_branch();
            lift_out_of_last_case();
            add_missing_case();
        } else if (node_.part == Part::simple) {
            clear_other_members();
            count_given_tiles();
            branch_earlier();
        }
        if (index_ == 0) {
            clear_marks();
        }
        if (index_ + 1 == siblings_.size() && !is_jump(node_) && owner().part == Part::branch) {
            add_jumps();
            add_steps();
        }
    }

private:
    const Node& owner() const { return *place_.around[place_.around.size() - 2]; }
    std::string_view word(const Node& node, std::size_t index = 0) const {
        const auto tokens = code_.tokens(node);
        return index < tokens.size() ? tokens[index].text : "";
    }
    bool is_jump(const Node& node) const {
        return word(node) == "return" || word(node) == "break" || word(node) == "continue";
    }
    bool is_small(const Node& node, std::size_t most_tokens = 80) const {
        return code_.tokens(node).size() <= most_tokens;
    }
    bool is_movable(const Node& node) const {
        return (node.part == Part::simple || node.part == Part::branch ||
                node.part == Part::loop) &&
               is_small(node) && word(node) != ";" && word(node) != "pass";
    }
    bool calls_student(const Node& node) const { return code_.mentions_any(node, code_.functions); }
    bool reads(const Node& node) const {
        return code_.mentions_any(node, code_.bench.reading_words);
    }
    bool prints(const Node& node) const {
        return code_.mentions_any(node, code_.bench.printing_words);
    }
    std::string text_of(std::span<const Token> tokens) const {
        return code_.text_of({Part::other, tokens.front().begin, tokens.back().end()});
    }

    // Only the order of calls that share a board can matter.
    Topic topic_of_moving(const Node& node) const {
        return calls_student(node) ? Topic::state : Topic::unknown;
    }

    void propose(Patch patch, const std::string& family, int rank, Topic topic = Topic::unknown) {
        edits_.push_back(
            {std::move(patch), family, rank, topic, {std::to_string(made_[family]++)}});
    }

    void delete_or_swap() {
        const Change deletion{&node_, Where::instead, ""};
        if (node_.part == Part::simple || is_small(node_, 25)) {
            propose({deletion}, "delete", 1,
                    reads(node_) || prints(node_) ? Topic::input_output : Topic::unknown);
        }
        if (word(node_) == "return" && place_.is_in_loop()) {
            for (const std::string jump : {"continue", "break"}) {
                propose({{&node_, Where::instead, code_.statement(jump)}}, "jump less far", 1);
            }
        }
        if (index_ + 1 < siblings_.size() && is_movable(siblings_[index_ + 1]) &&
            !is_jump(siblings_[index_ + 1])) {
            const Node& next = siblings_[index_ + 1];
            propose({{&node_, Where::instead, code_.text_of(next)},
                     {&next, Where::instead, code_.text_of(node_)}},
                    "swap", node_.part == Part::simple && next.part == Part::simple ? 0 : 2,
                    calls_student(next) ? topic_of_moving(node_) : Topic::unknown);
        }
    }

    void move_outwards() {
        const bool is_last = index_ + 1 == siblings_.size();
        int rank = is_jump(node_) ? 0 : 1;
        if (siblings_.size() < 2 || (!is_last && index_ > 0)) {
            return;
        }
        for (const Node* outer : place_.around | std::views::reverse) {
            const bool leaves_its_loop =
                outer->part == Part::loop && is_jump(node_) && word(node_) != "return";
            if (rank > 2 || leaves_its_loop) {
                break;
            }
            if (outer->part == Part::loop || outer->part == Part::branch) {
                propose({{&node_, Where::instead, ""},
                         {outer, is_last ? Where::after : Where::before, code_.text_of(node_)}},
                        "outwards", rank++ + (is_last ? 0 : 1), topic_of_moving(node_));
            }
        }
    }

    void move_inwards() {
        if (index_ == 0 || is_jump(node_)) {
            return;
        }
        for (const Node& block : siblings_[index_ - 1].children) {
            if (block.part == Part::block && !block.children.empty() &&
                !is_jump(block.children.back())) {
                propose({{&node_, Where::instead, ""},
                         {&block.children.back(), Where::after, code_.text_of(node_)}},
                        "inwards", 2, topic_of_moving(node_));
            }
        }
    }

    bool recurses(const Node& node) const {
        return code_.mentions_any(node, {place_.function->name});
    }

    // Where branches are written out with a turn between them, the first may be missing.
    void branch_earlier() {
        if (index_ > 0 && recurses(node_) && calls_student(siblings_[index_ - 1]) &&
            !recurses(siblings_[index_ - 1])) {
            propose({{&siblings_[index_ - 1], Where::before, code_.text_of(node_)}}, "branch", 1,
                    Topic::branching);
        }
    }

    // A second slide, or a board that is put back once more.
    void repeat_call() {
        if (!(node_.part == Part::simple
                  ? calls_student(node_) || word(node_, 1) == "=" || word(node_, 1) == "("
                  : node_.part == Part::loop && !calls_student(node_))) {
            return;
        }
        for (const Node& other : siblings_) {
            if (&other != &node_ && other.part == Part::simple && calls_student(other) &&
                !is_jump(other) && !reads(node_) && (recurses(other) || calls_student(node_))) {
                propose({{&other, Where::after, code_.text_of(node_)}}, "repeat", 2,
                        recurses(node_)   ? Topic::branching
                        : recurses(other) ? Topic::state
                                          : Topic::unknown);
            }
        }
    }

    // As statements of their own: what it assigns, or else all of it if it may copy or clear.
    std::vector<std::string> resets_in(const Node& node) const {
        if (reads(node) || prints(node) || is_jump(node)) {
            return {};
        }
        if (node.part != Part::declaration) {
            return is_movable(node) && node.part != Part::branch ? std::vector{code_.text_of(node)}
                                                                 : std::vector<std::string>();
        }
        std::vector<std::string> resets;
        for (const Node& value : node.children) {
            const auto start = code_.tokens({Part::other, node.begin, value.begin});
            if (value.part == Part::expression && start.size() >= 2 && start.last(2)[0].is_name()) {
                resets.push_back(code_.statement(std::string(start.last(2)[0].text) + " = " +
                                                 code_.text_of(value)));
            }
        }
        return resets;
    }

    // What is set once before a loop may belong at the start of each round.
    void reset_in_loop() {
        const Node& body = *std::ranges::find(node_.children, Part::block, &Node::part);
        int rank = 0;
        for (const Node* block : place_.around | std::views::reverse) {
            for (const Node& earlier : block->children | std::views::reverse) {
                if (block->part != Part::block || earlier.end > node_.begin ||
                    body.children.empty()) {
                    continue;
                }
                for (const std::string& reset :
                     rank < 6 ? resets_in(earlier) : std::vector<std::string>()) {
                    propose({{&body.children.front(), Where::before, reset}}, "reset",
                            1 + rank++ / 3, Topic::state);
                }
            }
        }
    }

    // At the start of a function or of an outer loop, for each table that gets a mark in there.
    void clear_marks() {
        const auto loops = std::ranges::count(place_.around, Part::loop, &Node::part);
        const auto tokens = code_.tokens(place_.parent());
        std::set<std::string_view> marked;
        for (std::size_t i = 0; i < tokens.size() && loops < 3 && owner().part != Part::branch;
             ++i) {
            const std::size_t end = i + length_of_operand(tokens.subspan(i));
            if (end > i + 1 && end + 1 < tokens.size() && tokens[i + 1].text == "[" &&
                tokens[end].text == "=" &&
                (lower_case(tokens[end + 1].text) == "true" || tokens[end + 1].text == "1")) {
                marked.insert(tokens[i].text);
            }
        }
        for (const std::string_view name : marked) {
            for (const std::string_view clearing : code_.bench.clearings) {
                propose({{&node_, Where::before, replace_all(std::string(clearing), "$a", name)}},
                        "clear", 0, Topic::state);
            }
        }
    }

    // Where a cell's tile is copied, its mark may be left from an earlier board.
    void clear_other_members() {
        const auto tokens = code_.tokens(node_);
        const std::size_t length = length_of_operand(tokens);
        if (length < 4 || word(node_, length) != "=" || word(node_, length - 2) != ".") {
            return;
        }
        const auto all = code_.tokens(*place_.function);
        std::set<std::string_view> members;
        for (std::size_t i = 2; i + 1 < all.size(); ++i) {
            if (all[i - 1].text == "." && all[i + 1].text == "=" &&
                all[i].text != tokens[length - 1].text) {
                members.insert(all[i].text);
            }
        }
        for (const std::string_view member : members) {
            propose({{&node_, Where::after,
                      code_.statement(text_of(tokens.first(length - 1)) + std::string(member) +
                                      " = 0")}},
                    "clear member", 1, Topic::state);
        }
    }

    // The answer may be a tile that never merges.
    void count_given_tiles() {
        const auto tokens = code_.tokens(node_);
        for (const std::string_view printed : usage_.printed) {
            const std::string best(printed);
            for (std::size_t i = 0;
                 i + 1 < tokens.size() && reads(node_) && !code_.indents_blocks(); ++i) {
                const std::size_t length = length_of_operand(tokens.subspan(i));
                if (length > 1 && tokens[i + 1].text == "[") {
                    const std::string cell = text_of(tokens.subspan(i, length));
                    propose({{&node_, Where::after,
                              fmt::format("if ({0} > {1}) {1} = {0};", cell, best)}},
                            "count given", 0, Topic::scoring);
                }
            }
            for (const auto& [table, subscripts] : usage_.subscripts) {
                if (subscripts == 2 && word(node_) == best && word(node_, 1) == "=" &&
                    is_small(node_, 4) && !code_.bench.largest_in_table.empty()) {
                    propose(
                        {{&node_, Where::instead,
                          best + " = " +
                              replace_all(std::string(code_.bench.largest_in_table), "$a", table)}},
                        "count given", 0, Topic::scoring);
                }
            }
        }
    }

    void loop_instead_of_branch() {
        if (node_.children.size() == 2 && is_small(node_) && word(node_) == "if") {
            propose({{&node_, Where::instead, "while" + code_.text_of(node_).substr(2)}}, "loop",
                    1);
        }
    }

    void branch_instead_of_loop() {
        if (is_small(node_) && word(node_) == "while" &&
            !code_.mentions_any(node_, {"break", "continue"})) {
            propose({{&node_, Where::instead, "if" + code_.text_of(node_).substr(5)}}, "once", 0);
        }
    }

    // As a table is declared: [20][20] for int field[20][20], int field[][20] and int (*field)[20].
    std::string sizes_of(std::string_view table) const {
        const std::span<const Token> tokens = code_.all_tokens;
        std::vector<std::string> sizes;
        for (std::size_t i = std::ranges::find(tokens, table, &Token::text) - tokens.begin() + 1;
             i < tokens.size() && (tokens[i].text == "[" || tokens[i].text == ")");
             i += length_of_group(tokens.subspan(i))) {
            const auto group = tokens.subspan(i, length_of_group(tokens.subspan(i)));
            sizes.insert(sizes.end(), group.size() > 2 ? 1 : 0, text_of(group));
        }
        return sizes.empty() ? "" : sizes.front() + sizes.back();
    }

    // Each round of a loop that recurses may have to leave a board as it found it.
    void restore_in_loop() {
        const Node& body = *std::ranges::find(node_.children, Part::block, &Node::part);
        if (!code_.mentions_any(body, {place_.function->name}) || !is_small(node_, 600) ||
            !(code_.indents_blocks() || word(body) == "{")) {
            return;
        }
        for (const auto& [table, subscripts] : usage_.subscripts) {
            for (const auto& [save, restore] : code_.bench.backups) {
                const auto filled = [&](std::string_view text) {
                    return replace_all(replace_all(std::string(text), "$a", table), "$0",
                                       sizes_of(table));
                };
                if (subscripts == 2 && !(mentions(save, "$0") && sizes_of(table).empty())) {
                    propose({{&node_, Where::instead,
                              code_.wrapped(node_, body, filled(save), filled(restore))}},
                            "restore", 1, Topic::state);
                }
            }
        }
    }

    // What is done only at the end of a search may belong to every board.
    void lift_out_of_last_case() {
        const Node& block = node_.children.size() > 1 ? node_.children[1] : node_;
        if (block.part != Part::block || block.children.size() < 2 ||
            word(block.children.back()) != "return") {
            return;
        }
        const Node work{Part::other, block.children.front().begin, block.children.end()[-2].end};
        if (is_small(work, 120)) {
            propose({{&node_, Where::before, code_.text_of(work)}}, "lift", 0,
                    calls_student(work) || !code_.mentions_any(work, usage_.printed)
                        ? Topic::unknown
                        : Topic::scoring);
        }
    }

    // Beside "if (way == 0) turn(2);", one for another way.
    void add_missing_case() {
        if (node_.children.size() < 2) {
            return;
        }
        const Node arm{Part::other, node_.begin, node_.children[1].end};
        std::vector<const Token*> numbers;
        for (const Token& token : code_.tokens(arm)) {
            numbers.insert(numbers.end(), to_int(token.text) ? 1 : 0, &token);
        }
        if (numbers.size() != 2 || !is_small(arm, 16) || !calls_student(arm) ||
            !code_.mentions_any(node_.children[0], {"=="})) {
            return;
        }
        const auto between = [&](std::size_t begin, std::size_t end) {
            return code_.source.text.substr(begin, end - begin);
        };
        for (int both = 0; both < 12; ++both) {
            const std::string text =
                between(arm.begin, numbers[0]->begin) + std::to_string(both / 3) +
                between(numbers[0]->end(), numbers[1]->begin) + std::to_string(1 + both % 3) +
                between(numbers[1]->end(), arm.end);
            propose({{&node_, Where::before, text}}, "case", 1);
        }
    }

    void add_jumps() {
        std::set<std::string> jumps;
        if (place_.is_in_loop()) {
            jumps = {code_.statement("break"), code_.statement("continue")};
        } else if (place_.function->name != "<module>") {
            jumps = {code_.statement("return")};
            for (const NodePlace& other : code_.places) {
                if (other.function == place_.function && word(*other.node) == "return" &&
                    other.node->part == Part::simple && is_small(*other.node, 3)) {
                    jumps.insert(code_.text_of(*other.node));
                }
            }
        }
        for (const std::string& jump : jumps) {
            propose({{&node_, Where::after, jump}}, place_.is_in_loop() ? "jump" : added_return,
                    place_.is_in_loop() ? 1 : 0);
        }
    }

    // One arm may lack what its neighbours do, or leave behind a tile that it has compared.
    void add_steps() {
        const auto loop = std::ranges::find(place_.around, Part::loop, &Node::part);
        if (loop == place_.around.end()) {
            return;
        }
        std::set<std::string> known;
        for (const Node& sibling : siblings_) {
            known.insert(code_.text_of(sibling));
        }
        const auto add = [&](const std::string& text, const std::string& family) {
            if (known.insert(text).second) {
                propose({{&node_, Where::after, text}}, family, 2);
            }
        };
        const auto condition = code_.tokens({Part::other, owner().begin, place_.parent().begin});
        const auto own = condition.last(std::min<std::size_t>(condition.size(), 40));
        for (std::size_t i = 0; i + 1 < own.size(); ++i) {
            const std::size_t length = length_of_operand(own.subspan(i));
            if (length > 0 && i > 0 && i + length < own.size() && usage_.is_variable(own[i].text) &&
                (own[i - 1].text == "==" || own[i + length].text == "==")) {
                add(code_.statement(text_of(own.subspan(i, length)) + " = 0"), "empty");
            }
        }
        for (const NodePlace& other : code_.places) {
            if (std::ranges::count(other.around, *loop) > 0 && other.node->part == Part::simple &&
                is_small(*other.node, 5) && !is_jump(*other.node)) {
                add(code_.text_of(*other.node), "step");
            }
        }
    }

    const Code& code_;
    const NameUsage& usage_;
    const NodePlace& place_;
    const Node& node_;
    const std::vector<Node>& siblings_;
    std::size_t index_;
    Edits& edits_;
    std::map<std::string, int> made_;
};

}  // namespace

Edits edits_of_statements(const Code& code, const NameUsage& usage) {
    Edits edits;
    for (const NodePlace& place : code.places) {
        if (place.function != nullptr && place.parent().part == Part::block) {
            StatementEditor(code, usage, place, edits).propose_all();
        }
    }
    return edits;
}

}  // namespace kit2048
