// Four directions are often four copies of one block, with one bug in each.
#include <algorithm>
#include <ranges>

#include "diagnose/repair/edits.hpp"

namespace kit2048 {
namespace {

std::string skeleton_of(const Node& node) {
    std::string skeleton(1, static_cast<char>('a' + static_cast<int>(node.part)));
    for (const Node& child : node.children) {
        skeleton += skeleton_of(child);
    }
    return skeleton + ')';
}

// Siblings have the same shape of loop around them, or at least the same shape of statement.
std::vector<std::string> likenesses_of(const NodePlace& place) {
    std::vector<std::string> likenesses;
    std::string path;
    const Node* inner = place.node;
    for (const Node* outer : place.around | std::views::reverse) {
        path += std::to_string(inner - outer->children.data()) + '/';
        if (outer->part == Part::loop || (outer->part == Part::branch && likenesses.empty())) {
            likenesses.push_back(path + skeleton_of(*outer));
        }
        if (outer->part == Part::loop && likenesses.size() > 1) {
            break;
        }
        inner = outer;
    }
    if (place.function != nullptr) {
        likenesses.push_back(std::to_string(place.around.size()) + skeleton_of(*place.function) +
                             std::to_string(place.node - place.parent().children.data()));
    }
    return likenesses;
}

bool are_all_compatible(const Mend& mend) {
    Patch so_far;
    for (const Edit* edit : mend) {
        if (!are_compatible(so_far, edit->patch)) {
            return false;
        }
        std::ranges::copy(edit->patch, std::back_inserter(so_far));
    }
    return true;
}

}  // namespace

std::vector<Mend> mends_from(const Code& code, const Edits& edits) {
    constexpr std::size_t most_siblings = 8;
    std::map<const Node*, std::vector<std::string>> likenesses;
    for (const NodePlace& place : code.places) {
        likenesses[place.node] = likenesses_of(place);
    }
    std::vector<Mend> mends;
    std::map<std::tuple<std::string, std::string, std::string>, Mend> alike;
    for (const Edit& edit : edits) {
        mends.push_back({&edit});
        for (const std::string& mark : edit.marks) {
            for (const std::string& likeness : likenesses.at(edit.patch.front().node)) {
                alike[{edit.family, mark, likeness}].push_back(&edit);
            }
        }
    }
    std::set<Mend> groups;
    for (const auto& [key, mend] : alike) {
        if (mend.size() > 1 && mend.size() <= most_siblings && are_all_compatible(mend)) {
            groups.insert(mend);
        }
    }
    // Code that was copied four times has most often been copied with its bug.
    mends.insert(mends.begin(), groups.begin(), groups.end());
    return mends;
}

Patch patch_of(const std::vector<Mend>& mends) {
    Patch patch;
    for (const Mend& mend : mends) {
        for (const Edit* edit : mend) {
            std::ranges::copy(edit->patch, std::back_inserter(patch));
        }
    }
    return patch;
}

}  // namespace kit2048
