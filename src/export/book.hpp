// The chapters as a static site, which loads nothing from a network and works from file://.
#pragma once

#include "base/sentence.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace kit2048 {

struct BookPage {
    std::string name;  // The other pages link to it as NAME.md.
    Sentence title;
    std::string markdown;
};

struct Book {
    std::vector<BookPage> pages;
    fs::path lessons_folder;  // Where the pages' figures/ lies.
};

// It opens at index.html, which has the contents.
std::vector<PackedFile> book_files(const Book& book);

}  // namespace kit2048
