#include "watch/suspects/slot.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kit2048 {

std::optional<BoardId> Slot::in(const View& view, const Frame& frame) const {
    if (plus_argument >= std::ssize(frame.arguments)) {
        return std::nullopt;
    }
    const int added =
        plus_argument < 0
            ? 0
            : std::clamp(to_int(frame.arguments[plus_argument].second).value_or(99), -99, 99);
    const auto found = view.find({variable, layer + added});
    return found == view.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Slot> slots_of(const std::vector<const Frame*>& frames, View Frame::* view) {
    constexpr std::size_t most_slots = 40;
    std::vector<Slot> slots;
    const auto add = [&](const Slot& slot) {
        if (slots.size() < most_slots && std::ranges::count(slots, slot) == 0) {
            slots.push_back(slot);
        }
    };
    std::map<std::pair<Variable, int>, std::pair<const Variable*, int>> by_name;
    for (const Frame* frame : frames) {
        for (const auto& [place, board] : frame->*view) {
            by_name[{*place.first, std::clamp(place.second, 0, 1)}] = {
                place.first, static_cast<int>(frame->arguments.size())};
        }
    }
    for (const auto& [name, found] : by_name) {
        const auto [variable, arguments] = found;
        add({variable, name.second});
        for (int argument = 0; argument < arguments && name.second == 1; ++argument) {
            for (const int layer : {0, 1, -1}) {
                add({variable, layer, argument});
            }
        }
    }
    return slots;
}

std::vector<const Frame*> sample_of(const std::vector<const Frame*>& frames) {
    constexpr std::size_t first = 30;
    std::vector<const Frame*> sample;
    // An odd stride, or a loop over four directions would show only some of them.
    for (std::size_t i = 0; i < frames.size(); i += i < first ? 1 : (frames.size() / 120) | 1) {
        sample.push_back(frames[i]);
    }
    return sample;
}

}  // namespace kit2048
