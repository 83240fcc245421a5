#include "classroom/roster/xlsx.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "system/archive.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_bytes = 64 << 20;

// The nodes at a path such as "sheetData/row", whatever prefix their namespace has.
pugi::xpath_node_set nodes_at(pugi::xml_node node, std::string_view path) {
    std::string query = ".";
    for (const std::string_view step : split(path, "/")) {
        query += fmt::format("/*[local-name()='{}']", step);
    }
    return node.select_nodes(query.c_str());
}

pugi::xml_node node_at(pugi::xml_node node, std::string_view path) {
    return nodes_at(node, path).first().node();
}

// Empty if the workbook has no such part.
pugi::xml_document part_named(const std::vector<Entry>& parts, const std::string& name) {
    pugi::xml_document document;
    const auto part = std::ranges::find(parts, name, &Entry::path_text);
    if (part != parts.end() && part->refusal.empty()) {
        const std::string xml = part->read(most_bytes);
        if (!document.load_buffer(xml.data(), xml.size(),
                                  pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            throw InputError(say("{part} is damaged", {{"part", name}}));
        }
    }
    return document;
}

std::string first_sheet(const std::vector<Entry>& parts) {
    const pugi::xml_document workbook = part_named(parts, "xl/workbook.xml");
    const pugi::xml_document links = part_named(parts, "xl/_rels/workbook.xml.rels");
    const pugi::xml_attribute id =
        node_at(workbook, "workbook/sheets/sheet").select_node("@*[local-name()='id']").attribute();
    const std::string target = node_at(links, "Relationships")
                                   .find_child_by_attribute("Id", id.value())
                                   .attribute("Target")
                                   .value();
    if (target.empty()) {
        throw InputError(say("it is not an Excel workbook; save it as .xlsx or .csv"));
    }
    return target.starts_with('/') ? target.substr(1) : "xl/" + target;
}

// Text in several fonts comes in runs.
std::string text_of(pugi::xml_node string) {
    std::string text = node_at(string, "t").child_value();
    for (const pugi::xpath_node& run : nodes_at(string, "r/t")) {
        text += run.node().child_value();
    }
    return text;
}

std::string cell_text(pugi::xml_node cell, const std::vector<std::string>& shared) {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = node_at(cell, "v").text();
    if (type == "s") {
        return value.as_uint() < shared.size() ? shared[value.as_uint()] : "";
    }
    if (type == "n" && !value.empty()) {
        return fmt::format("{:.15g}", value.as_double());  // An id may be stored as 2.0231006E7.
    }
    return type == "inlineStr" ? text_of(node_at(cell, "is")) : value.get();
}

// C7 is in column 3. An empty cell is not stored, and a reference is optional.
std::size_t column_of(pugi::xml_node cell) {
    std::size_t column = 0;
    for (const char letter : std::string_view(cell.attribute("r").value()).substr(0, 3)) {
        column = letter >= 'A' && letter <= 'Z' ? (column * 26) + (letter - 'A' + 1) : column;
    }
    return column;
}

std::string sheet_as_csv(const std::vector<Entry>& parts) {
    const pugi::xml_document strings = part_named(parts, "xl/sharedStrings.xml");
    std::vector<std::string> shared;
    for (const pugi::xpath_node& string : nodes_at(strings, "sst/si")) {
        shared.push_back(text_of(string.node()));
    }
    const pugi::xml_document sheet = part_named(parts, first_sheet(parts));
    std::string csv;
    std::size_t width = 0;
    int line = 0;
    for (const pugi::xpath_node& row : nodes_at(sheet, "worksheet/sheetData/row")) {
        const int number = std::clamp(row.node().attribute("r").as_int(), 0, 1 << 20);
        while (++line < number) {
            csv += '\n';
        }
        std::vector<std::string> cells;
        for (const pugi::xpath_node& cell : nodes_at(row.node(), "c")) {
            cells.resize(std::max(cells.size() + 1, column_of(cell.node())));
            cells.back() = '"' + replace_all(cell_text(cell.node(), shared), "\"", "\"\"") + '"';
            if (csv.size() + (cells.size() * cells.back().size()) > most_bytes) {
                throw InputError(
                    say("it is larger than {limit} MB", {{"limit", most_bytes >> 20}}));
            }
        }
        width = std::max(width, cells.size());
        cells.resize(width);
        csv += fmt::format("{}\n", fmt::join(cells, ","));
    }
    return csv;
}

}  // namespace

std::string xlsx_as_csv(const std::string& bytes, const std::string& file) {
    try {
        return sheet_as_csv(entries_in_archive(bytes, 10'000, most_bytes));
    } catch (const InputError& error) {
        throw InputError(say("{path}: {cause}", {{"path", file}, {"cause", error.sentence()}}));
    }
}

}  // namespace kit2048
