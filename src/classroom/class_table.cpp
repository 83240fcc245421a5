#include "classroom/class_table.hpp"

#include <array>

namespace kit2048 {
namespace {

// By a word for the script. The words sort in the order in which they are offered.
using Kinds = std::map<std::string, Sentence>;

Kinds kinds_of(const Row& row) {
    Kinds kinds;
    if (!row.attention.empty()) {
        kinds["attention"] = say("needs attention");
    }
    if (row.verdict != Verdict::accepted) {
        kinds["failing"] = say("failing");
    }
    if (row.verdict) {
        kinds["verdict:" + name_of(*row.verdict)] =
            say("verdict: {verdict}", {{"verdict", in_prose(*row.verdict)}});
    }
    if (row.cause) {
        kinds["why:" + name_of(*row.cause)] =
            say("cause: {cause}", {{"cause", in_prose(*row.cause)}});
    }
    return kinds;
}

Sentence points_of(const Row& row) {
    return row.points ? say("{points} pt", {{"points", points_text(*row.points)}}) : Sentence();
}

Fields line_of(const Row& row, const Sentence& copy) {
    std::string kinds;
    for (const auto& [kind, label] : kinds_of(row)) {
        kinds += (kinds.empty() ? "" : " ") + kind;
    }
    const Sentence by_hand = row.points && row.points != row.automatic_points
                                 ? say("Set by hand; the tests gave {points}.",
                                       {{"points", points_text(row.automatic_points.value_or(0))}})
                                 : Sentence();
    return link_to(row, {{"kinds", kinds},
                         {"is_late", row.late},
                         {"is_accepted", row.verdict == Verdict::accepted},
                         {"verdict", row.verdict ? in_prose(*row.verdict) : Sentence()},
                         {"score", static_cast<int>(100 * row.score + 0.001)},
                         {"points", points_of(row)},
                         {"reason", row.attention},
                         {"remark", joined({row.remark, copy, by_hand, row.comment})},
                         {"mistake", row.mistake},
                         {"slip", row.slip}});
}

}  // namespace

// A file stem has no ASCII signs but _ and -, so it needs no encoding in a link.
Fields link_to(const Row& row, Fields more) {
    more.insert(more.end(),
                {{"student", row.student}, {"id", row.id}, {"file_stem", row.file_stem}});
    return more;
}

Sentence in_prose(Verdict verdict) {
    constexpr std::array words{phrase("accepted"),      phrase("wrong answer"),
                               phrase("time limit"),    phrase("memory limit"),
                               phrase("output limit"),  phrase("runtime error"),
                               phrase("compile error"), phrase("missing")};
    static_assert(words.size() == verdict_names.size());
    return say(words.at(static_cast<int>(verdict)));
}

Sentence in_prose(Cause cause) {
    constexpr std::array words{
        phrase("a move makes a wrong board"),
        phrase("a board or a flag is shared, stale or not restored"),
        phrase("the search leaves sequences out, or plays too many or too few moves"),
        phrase("the correct board is made, but the wrong number is taken")};
    return say(words.at(static_cast<int>(cause)));
}

Fields table_of(const Summary& summary) {
    Sections columns;
    for (const Sentence& heading :
         {say("Student"), say("Verdict"), say("Score"), say("Points"), say("What happened")}) {
        columns.push_back({{"heading", heading}});
    }
    const std::vector<Sentence> copies = copy_flags(summary);
    Kinds kinds{{"", say("everyone")}};
    Sections lines;
    for (const bool is_settled : {false, true}) {
        for (std::size_t i = 0; i < summary.rows.size(); ++i) {
            if (summary.rows[i].attention.empty() == is_settled) {
                lines.push_back(line_of(summary.rows[i], copies[i]));
                kinds.merge(kinds_of(summary.rows[i]));
            }
        }
    }
    Sections choices;
    for (const auto& [kind, label] : kinds) {
        choices.push_back({{"kind", kind}, {"label", label}});
    }
    return {{"heading", say("All students")},
            {"filter", say("Filter")},
            {"show", say("Show")},
            {"choices", choices},
            // The script fills in the rest.
            {"filtered", say("Filtered by {filter}: {count} of {total} students are shown.",
                             {{"total", summary.rows.size()}})},
            {"late", say("late")},
            {"columns", columns},
            {"rows", lines}};
}

}  // namespace kit2048
