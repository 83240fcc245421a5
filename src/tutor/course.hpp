// What lessons/course.toml says.
#pragma once

#include <map>

#include "base/sentence.hpp"
#include "grading/assignment.hpp"
#include "languages/track.hpp"

namespace kit2048 {

// One file to write: a chapter's exercise, or a whole program. Its texts are templates for
// worded().
struct CourseStep {
    std::string name;
    int number = 0;  // Of the chapter that it belongs to, or follows.
    Sentence title{};
    const Exercise* exercise = nullptr;  // Either this is set,
    const Problem* problem = nullptr;    // or this.
    std::string task{};
    std::vector<std::string> hints{};
    std::string hint_once_started{};
    std::string afterwards{};    // What to do after a pass, beyond the next step. May be empty.
    double points = 0;           // A program carries none.
    bool opens_chapter = false;  // It is its chapter's first step, so the chapter is read for it.

    bool is_program() const { return problem != nullptr; }
};

struct Chapter {
    int number;
    Sentence title;
    fs::path lesson;  // Within lessons_folder().
};

struct Course {
    std::vector<Chapter> chapters;
    std::vector<CourseStep> exercises;  // A chapter has one, or else leads to a program.
    std::vector<CourseStep> programs;
    std::map<std::string, std::string> hint_for_mistake;
};

const Course& course();

// Chapter by chapter: its exercise, and then its programs.
const std::vector<const CourseStep*>& steps();

// By its name or that of its file in any track, or by the number of the chapter that it opens. Null
// if there is none.
const CourseStep* step_named(const std::string& name);

// The same, but throws an InputError that offers the nearest name.
const CourseStep& find_step(const std::string& name);

// The one that the step of this name belongs to, or follows.
const Chapter& find_chapter(const std::string& name);

// The course's program for that problem, without its chapter, or else a step that has no starter
// and no hints.
CourseStep step_for(const Problem& problem);

// Fills each {an-anchor} with its section's heading, and each {function} with the track's name.
Sentence worded(const std::string& pattern, const Track& track);

// All the exercises, with their points.
Assignment course_assignment();

}  // namespace kit2048
