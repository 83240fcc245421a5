#include "report/markdown.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <md4c.h>

#include "base/sentence.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

using Table = std::vector<std::vector<std::string>>;

// Stands for a space within a code span, so that no line is broken there.
constexpr std::string_view unbroken_space = "\u00a0";

std::string table_text(const Table& table) {
    std::vector<std::size_t> widths(table.front().size());
    for (const auto& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], visible_width(row[column]));
        }
    }
    std::string text;
    for (const auto& row : table) {
        std::string line = "  ";
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += padded(row[column], widths[column] + 2);
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

// Gathers the text of a block, and adds it to the page when the block ends.
struct Renderer {
    const std::function<std::string(const std::string&)>& draw;
    bool colour;
    std::string page{};
    std::string text{};
    std::vector<std::size_t> span_starts{};
    std::string image{};
    int next_number = 0;  // Of a list's items. 0 for bullets.
    Table table{};
    std::string folded{};  // What stands in <details>. A terminal cannot fold it, so it comes last.
    std::size_t fold_start = 0;

    void add_heading(const std::string& title, char underline) {
        page += styled(title, Style::strong, colour) + '\n' +
                std::string(visible_width(title), underline) + "\n\n";
    }

    // Any other HTML is a comment.
    void add_html(std::string_view html) {
        constexpr std::string_view opening = "<details><summary>";
        if (html.starts_with(opening)) {
            html.remove_prefix(opening.size());
            const std::string title(html.substr(0, html.find('<')));
            const Sentence pointer = say("({title}: at the very end.)", {{"title", title}});
            page += wrapped(in_words(pointer), "") + '\n';
            fold_start = page.size();
            add_heading(title, '-');
        } else if (html.starts_with("</details>")) {
            folded += page.substr(fold_start);
            page.resize(fold_start);
        }
    }

    void enter_block(MD_BLOCKTYPE type, void* detail) {
        if (type == MD_BLOCK_OL || type == MD_BLOCK_UL) {
            next_number = type == MD_BLOCK_OL
                              ? static_cast<int>(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start)
                              : 0;
        } else if (type == MD_BLOCK_TR) {
            table.emplace_back();
        }
    }

    void leave_block(MD_BLOCKTYPE type, void* detail) {
        const std::string content = std::exchange(text, "");
        switch (type) {
            case MD_BLOCK_H:
                add_heading(content,
                            static_cast<MD_BLOCK_H_DETAIL*>(detail)->level == 1 ? '=' : '-');
                break;
            case MD_BLOCK_P:
                page +=
                    (image.empty() ? wrapped(content, "") : draw(std::exchange(image, ""))) + '\n';
                break;
            case MD_BLOCK_CODE:
                page += indented(content, "    ") + '\n';
                break;
            case MD_BLOCK_LI:
                page += wrapped(content, next_number == 0
                                             ? "  - "
                                             : "  " + std::to_string(next_number++) + ". ");
                break;
            case MD_BLOCK_OL:
            case MD_BLOCK_UL:
                page += '\n';
                break;
            case MD_BLOCK_TH:
            case MD_BLOCK_TD:
                table.back().push_back(
                    styled(content, Style::strong, colour && type == MD_BLOCK_TH));
                break;
            case MD_BLOCK_TABLE:
                page += table_text(std::exchange(table, {})) + '\n';
                break;
            case MD_BLOCK_HTML:
                add_html(content);
                break;
            default:
                break;
        }
    }

    void leave_span(MD_SPANTYPE type, void* detail) {
        const std::string content = text.substr(span_starts.back());
        text.resize(span_starts.back());
        span_starts.pop_back();
        if (type == MD_SPAN_IMG) {
            const MD_ATTRIBUTE& source = static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
            image.assign(source.text, source.size);
        } else if (type == MD_SPAN_CODE) {
            const std::string code = replace_all(content, " ", unbroken_space);
            text += colour || !table.empty() ? styled(code, Style::code, colour) : '`' + code + '`';
        } else {
            text += styled(content, Style::strong, colour && type != MD_SPAN_A);
        }
    }
};

std::string spoiler_space() {
    std::string space;
    for (int dot = 0; dot < 6; ++dot) {
        space += "    .\n\n";
    }
    return space;
}

Renderer& renderer_at(void* data) {
    return *static_cast<Renderer*>(data);
}

}  // namespace

std::string markdown_as_text(std::string_view markdown,
                             const std::function<std::string(const std::string& image)>& draw,
                             bool colour) {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* data) {
        renderer_at(data).enter_block(type, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void* detail, void* data) {
        renderer_at(data).leave_block(type, detail);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE, void*, void* data) {
        renderer_at(data).span_starts.push_back(renderer_at(data).text.size());
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE type, void* detail, void* data) {
        renderer_at(data).leave_span(type, detail);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE, const MD_CHAR* text, MD_SIZE size, void* data) {
        renderer_at(data).text.append(text, size);
        return 0;
    };
    Renderer renderer{draw, colour};
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &renderer);
    const std::string ending = renderer.folded.empty() ? "" : spoiler_space() + renderer.folded;
    return replace_all(renderer.page + ending, unbroken_space, " ");
}

}  // namespace kit2048
