#include "reference/vocabulary.hpp"

#include <algorithm>

#include "base/names.hpp"

namespace kit2048 {

Sentence spoken(Direction direction) {
    constexpr std::array words{phrase("left"), phrase("up"), phrase("right"), phrase("down")};
    return say(words.at(static_cast<int>(direction)));
}

Sentence spoken(const std::vector<Direction>& directions) {
    std::vector<Sentence> words(directions.size());
    std::ranges::transform(directions, words.begin(), [](Direction each) { return spoken(each); });
    return listed(words);
}

const std::vector<Section>& sections() {
    static const std::vector<Section> table{
        {"merge-once", 1, phrase("Merge once")},
        {"the-wall-pair-first", 1, phrase("The wall pair first")},
        {"gaps-dont-count", 1, phrase("Gaps don't count")},
        {"count-the-tiles", 1, phrase("Count the tiles")},
        {"which-tiles-meet", 1, phrase("Which tiles meet?")},
        {"every-line-every-direction", 2, phrase("Every line, every direction")},
        {"a-whole-program", 2, phrase("A whole program")},
        {"the-seven-other-ways", 3, phrase("The seven other ways")},
        {"turning-in-place", 3, phrase("Turning in place")},
        {"how-many-turns", 4, phrase("How many turns?")},
        {"how-the-check-sees-a-design", 4, phrase("How the check sees a design")},
        {"turning-back", 4, phrase("Turning back")},
        {"who-goes-first", 5, phrase("Who goes first?")},
        {"fresh-flags", 5, phrase("Fresh flags")},
        {"the-real-thing", 6, phrase("The real thing")},
        {"counting-the-moves", 7, phrase("Counting the moves")},
        {"a-copy-for-each-branch", 7, phrase("A copy for each branch")},
        {"every-sequence-means-every-sequence", 7, phrase("Every sequence means every sequence")},
        {"what-to-score", 7, phrase("What to score")},
        {"skip-moves-that-change-nothing", 8, phrase("Skip moves that change nothing")},
        {"the-doubling-bound", 8, phrase("The doubling bound")},
        {"one-change-not-four", 9, phrase("One change, not four")},
        {"turning-a-rectangle", 9, phrase("Turning a rectangle")},
        {"keeping-score", 9, phrase("Keeping score")},
        {"a-rock-is-a-wall", 9, phrase("A rock is a wall")},
        {"other-tiles", 9, phrase("Other tiles")},
    };
    return table;
}

const Section& find_section(std::string_view anchor) {
    return find_named(sections(), &Section::anchor, phrase("section"), anchor);
}

Sentence see(std::string_view anchor) {
    const Section& section = find_section(anchor);
    return say("See chapter {chapter}, \"{heading}\".",
               {{"chapter", section.chapter}, {"heading", say(section.heading)}});
}

}  // namespace kit2048
