#include "diagnose/repair/diff.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace kit2048 {
namespace {

using TextLines = std::vector<std::string_view>;

// With their newlines, of which the last may have none.
TextLines whole_lines(std::string_view text) {
    TextLines lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size())) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    }
    return lines;
}

// The fewest lines to drop from each side before two agree again, or both have ended.
std::pair<std::size_t, std::size_t> lengths_of_hunk(std::span<const std::string_view> old,
                                                    std::span<const std::string_view> fresh) {
    for (std::size_t total = 0; total < old.size() + fresh.size(); ++total) {
        for (std::size_t dropped = 0; dropped <= total; ++dropped) {
            if (dropped < old.size() && total - dropped < fresh.size() &&
                old[dropped] == fresh[total - dropped]) {
                return {dropped, total - dropped};
            }
        }
    }
    return {old.size(), fresh.size()};
}

std::string signed_lines(char sign, std::span<const std::string_view> lines, bool has_crlf) {
    std::string text;
    for (const std::string_view line : lines) {
        text += sign + replace_all(std::string(line), "\n", has_crlf ? "\r\n" : "\n");
        text += line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n";
    }
    return text;
}

}  // namespace

std::string unified_diff(const Source& source, const std::string& new_text) {
    const TextLines old = whole_lines(source.text);
    const TextLines fresh = whole_lines(new_text);
    std::string hunks;
    for (std::size_t from = 0, to = 0; from < old.size() || to < fresh.size();) {
        const auto [gone, added] =
            lengths_of_hunk(std::span(old).subspan(from), std::span(fresh).subspan(to));
        if (gone + added > 0) {
            // An empty range is named by the line before it.
            hunks += fmt::format(
                "@@ -{},{} +{},{} @@\n{}{}", from + std::min<std::size_t>(gone, 1), gone,
                to + std::min<std::size_t>(added, 1), added,
                signed_lines('-', std::span(old).subspan(from, gone), source.has_crlf),
                signed_lines('+', std::span(fresh).subspan(to, added), source.has_crlf));
        }
        from = std::min(from + gone + 1, old.size());
        to = std::min(to + added + 1, fresh.size());
    }
    // The tab ends a name that has spaces in it.
    return hunks.empty() ? "" : fmt::format("--- {0}\t\n+++ {0}\t\n{1}", source.name, hunks);
}

}  // namespace kit2048
