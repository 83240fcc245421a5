// What lessons/course.toml says.
#pragma once

#include <map>

#include "base/sentence.hpp"
#include "diagnose/assignment.hpp"

namespace kit2048 {

struct Chapter {
    int number;
    Sentence title;
    fs::path lesson;
    const Exercise* exercise;
    double points;
    std::vector<Sentence> hints;
    Sentence hint_once_started;
    Sentence afterwards;  // What to do after the exercise, beyond the next chapter. May be empty.
};

struct Course {
    std::vector<Chapter> chapters;
    std::map<std::string, Sentence> hint_for_mistake;
};

const Course& course();

// By its number or its exercise. Throws an InputError that offers the nearest name.
const Chapter& find_chapter(std::string_view name);

// All the exercises, with their points.
Assignment course_assignment();

}  // namespace kit2048
