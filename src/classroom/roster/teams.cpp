#include "classroom/roster/teams.hpp"

#include <algorithm>

namespace kit2048 {
namespace {

std::string spelling_of(std::string_view name) {
    return run_together(words_of(name));
}

bool is_name_of(const Enrolled& enrolled, std::string_view name) {
    return std::ranges::count(orders_of(words_of(enrolled.name)), spelling_of(name)) > 0;
}

// Nobody if two groups are spelt alike.
Places members_of(const std::string& group, const Roster& roster) {
    const std::string wanted = spelling_of(group);
    Places members;
    std::set<std::string> groups;
    for (std::size_t place = 0; place < roster.students.size(); ++place) {
        const std::string& own = roster.students[place].group;
        if (!own.empty() && spelling_of(own) == wanted) {
            members.insert(place);
            groups.insert(own);
        }
    }
    return groups.size() == 1 ? members : Places();
}

// Before version 4.1, Moodle has "Group-Full Name" for each member. Either may hold a dash.
std::string group_before_name(const Student& hand_in, const Enrolled& enrolled) {
    const std::string_view name = hand_in.filed_as;
    for (std::size_t dash = name.find('-'); dash != std::string_view::npos;
         dash = name.find('-', dash + 1)) {
        const std::string group(name.substr(0, dash));
        const std::string rest(name.substr(dash + 1));
        const bool is_confirmed =
            hand_in.number == enrolled.number ||
            (!enrolled.group.empty() && spelling_of(group) == spelling_of(enrolled.group));
        // With blind marking, the name is "Participant".
        if (is_confirmed &&
            (is_name_of(enrolled, rest) || is_name_of(enrolled, rest + " " + hand_in.number))) {
            return group;
        }
    }
    return "";
}

Owners with_moodles_team_mates(Owners alone, const Student& hand_in, const Roster& roster) {
    if (const Places members = members_of(hand_in.filed_as, roster); !members.empty()) {
        return {members};
    }
    std::vector<Owners> fitting;
    for (const std::size_t place : alone.places) {
        if (const std::string group = group_before_name(hand_in, roster.students[place]);
            !group.empty()) {
            fitting.push_back({.places = {place}, .team = "group " + group});
        }
    }
    if (fitting.size() == 1) {
        return fitting.front();
    }
    // A group's number may be some participant's by chance.
    alone.may_have_others = !alone.doubt.empty() && alone.places.size() == 1 &&
                            roster.students[*alone.places.begin()].number == hand_in.number &&
                            !is_name_of(roster.students[*alone.places.begin()], hand_in.filed_as);
    return alone;
}

// Canvas puts the group's name before the id of one member, and names no other.
Owners with_canvas_team_mates(Owners alone, const Student& hand_in, const Roster& roster) {
    const Places members = members_of(hand_in.filed_as, roster);
    const bool has_bearer = roster.system == System::canvas && alone.doubt.empty();
    if (!members.empty() && (!has_bearer || members.contains(*alone.places.begin()))) {
        return {members};
    }
    alone.may_have_others = has_bearer;
    return alone;
}

}  // namespace

Owners with_team_mates(Owners alone, const Student& hand_in, const Roster& roster, System system) {
    const bool is_one_students =
        alone.doubt.empty() && is_name_of(roster.students[*alone.places.begin()], hand_in.filed_as);
    if (is_one_students || hand_in.number.empty()) {
        return alone;
    }
    switch (system) {
        case System::moodle:
            return with_moodles_team_mates(std::move(alone), hand_in, roster);
        case System::canvas:
            return with_canvas_team_mates(std::move(alone), hand_in, roster);
        default:
            return alone;
    }
}

Student members_copy(Student hand_in, const Enrolled& member, bool takes_feedback) {
    hand_in.team = hand_in.key;
    hand_in.note =
        joined({hand_in.note, say("Handed in by the team {name}.", {{"name", hand_in.filed_as}})});
    if (!takes_feedback) {
        hand_in.feedback_name.clear();
    }
    // Without a key, the row gets the one that it had while it waited for its team.
    if (hand_in.number != member.number || hand_in.number.empty()) {
        hand_in.key.clear();
        hand_in.filed_as = member.name;
        hand_in.number = member.number;
    }
    return hand_in;
}

void drop_lone_teams(std::vector<Student>& students) {
    std::map<std::string, int> sizes;
    for (const Student& student : students) {
        ++sizes[student.team];
    }
    for (Student& student : students) {
        if (sizes[student.team] == 1) {
            student.team.clear();
        }
    }
}

}  // namespace kit2048
