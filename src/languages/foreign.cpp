#include "languages/foreign.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

struct Foreign {
    std::string name;
    std::vector<std::string> extensions;
    std::vector<std::string> line_starts{};  // No line of C, C++, Java or Python starts so.
};

const std::vector<Foreign>& foreign_languages() {
    static const std::vector<Foreign> table{
        {"Rust", {".rs"}, {"fn main(", "pub fn main(", "use std::"}},
        {"Kotlin", {".kt", ".kts"}, {"fun main("}},
        {"Go", {".go"}, {"func main("}},
        {"C#", {".cs"}, {"using System;", "using System.", "Console.Write"}},
        {"JavaScript",
         {".js", ".mjs", ".cjs"},
         {"console.log(", "const fs = ", "const input = ", "const readline = ", "process.stdin"}},
        {"TypeScript", {".ts"}},
        {"Swift", {".swift"}, {"import Foundation", "func "}},
        {"Ruby", {".rb"}},
        {"PHP", {".php"}, {"<?php"}},
        {"Scala", {".scala"}, {"import scala."}},
        {"Haskell", {".hs"}, {"main :: IO"}},
        {"Pascal", {".pas"}},
        {"Dart", {".dart"}, {"import 'dart:"}},
        {"Lua", {".lua"}},
        {"Perl", {".pl"}, {"use strict;"}},
        {"OCaml", {".ml"}},
        {"Julia", {".jl"}}};
    return table;
}

bool has_line_of(const Foreign& language, std::string_view text) {
    return std::ranges::any_of(lines_of(text), [&](std::string_view line) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        return std::ranges::any_of(language.line_starts, [&](const std::string& start) {
            return line.starts_with(start);
        });
    });
}

}  // namespace

std::optional<Sentence> why_foreign(const Source& source) {
    const std::string name = lower_case(source.name);
    const fs::path path = name.ends_with(".txt") ? fs::path(name).stem() : fs::path(name);
    const std::vector<Foreign>& table = foreign_languages();
    auto found = std::ranges::find_if(table, [&](const Foreign& language) {
        return std::ranges::count(language.extensions, path.extension().string()) > 0;
    });
    if (found == table.end() && language_by_extension(path) == nullptr) {
        found = std::ranges::find_if(
            table, [&](const Foreign& language) { return has_line_of(language, source.text); });
    }
    if (found == table.end()) {
        return std::nullopt;
    }
    return say(
        "{file} is {foreign}, and the kit builds only {language}. To run any other, grade its "
        "folder with --command",
        {{"file", source.name}, {"foreign", found->name}, {"language", any_language()}});
}

}  // namespace kit2048
