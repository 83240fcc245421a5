#include "classroom/matching.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/hand_in.hpp"
#include "classroom/owners.hpp"
#include "diagnose/file_list.hpp"

namespace kit2048 {
namespace {

using HandIns = std::vector<Student>;

// Whose each claimed hand-in is, by its place: one student's, or nobody's.
std::map<std::size_t, Places> settled_by(const std::vector<Claim>& claims, const HandIns& hand_ins,
                                         const RosterIndex& index) {
    std::map<std::string, Places> called;
    for (std::size_t place = 0; place < hand_ins.size(); ++place) {
        const Student& hand_in = hand_ins[place];
        Words names{hand_in.filed_as, hand_in.number,
                    hand_in.key.substr(hand_in.key.find(' ') + 1)};
        for (const Entry& entry : hand_in.entries) {
            names.push_back(entry.path_text());
        }
        std::erase(names, "");
        for (const std::string& name : names) {
            called[name].insert(place);
        }
    }
    std::map<std::size_t, Places> settled;
    for (const Claim& claim : claims) {
        const Places& places = called[with_hangul_composed(claim.hand_in)];
        const Places owners = claim.owner == "nobody" ? Places() : index.called(claim.owner);
        const std::vector<Argument> arguments{{"place", claim.place},
                                              {"hand_in", in_quotes(claim.hand_in)},
                                              {"owner", in_quotes(claim.owner)}};
        if (places.size() != 1) {
            throw InputError(
                say("{place}: {hand_in} does not name exactly one hand-in", arguments));
        }
        if (owners.size() != 1 && claim.owner != "nobody") {
            throw InputError(
                say("{place}: {owner} does not name exactly one student on the roster", arguments));
        }
        if (settled.try_emplace(*places.begin(), owners).first->second != owners) {
            throw InputError(say("{place}: {hand_in} already has another owner", arguments));
        }
    }
    return settled;
}

// Two accounts are two people, though the roster may have only one of that name.
void doubt_shared_owners(std::vector<Owners>& owners, const HandIns& hand_ins,
                         const std::map<std::size_t, Places>& settled) {
    std::map<Places, int> accounts;
    for (std::size_t i = 0; i < owners.size(); ++i) {
        accounts[owners[i].places] +=
            owners[i].doubt.empty() && !hand_ins[i].number.empty() ? 1 : 0;
    }
    for (std::size_t i = 0; i < owners.size(); ++i) {
        if (owners[i].doubt.empty() && accounts[owners[i].places] > 1 && !settled.contains(i)) {
            owners[i].doubt = say("Another account's hand-in fits the same student.");
        }
    }
}

// Such as a program and a report, each under its own name.
Student as_one(HandIns hand_ins) {
    std::ranges::stable_partition(hand_ins, [](const Student& hand_in) {
        return std::ranges::any_of(hand_in.entries, may_hold_program);
    });
    Student student = hand_ins.front();
    if (hand_ins.size() == 1) {
        return student;
    }
    student.entries.clear();
    Words names;
    for (Student& hand_in : hand_ins) {
        names.push_back(hand_in.filed_as);
        for (Entry& entry : hand_in.entries) {
            if (!entry.path.front().starts_with(hand_in.filed_as)) {
                entry.path.insert(entry.path.begin(), hand_in.filed_as);
            }
            student.entries.push_back(entry);
        }
        if (hand_in.key != student.key) {
            std::ranges::copy(hand_in.earlier_files, std::back_inserter(student.earlier_files));
        }
    }
    student.note = joined(
        {student.note, say("There are several hand-ins: {names}.", {{"names", file_list(names)}})});
    return student;
}

// With the number, by which a claim can tell namesakes apart.
std::string title_of(const Student& hand_in) {
    const bool adds_nothing = hand_in.filed_as.ends_with(hand_in.number);
    return adds_nothing ? hand_in.filed_as : hand_in.filed_as + " (" + hand_in.number + ")";
}

// What the download has for someone on the roster.
struct Share {
    HandIns own;
    Words perhaps_own;
    Sentence doubt;  // About the first of those.
};

Student row_of(const Enrolled& enrolled, const Share& share, const Sentence& ownerless) {
    Student student =
        share.own.empty() ? Student{.name = "", .filed_as = enrolled.name} : as_one(share.own);
    student.name = enrolled.name;
    student.id = enrolled.id;
    student.lateness = std::max(student.lateness, enrolled.lateness);
    if (!share.perhaps_own.empty()) {
        student.attention.push_back(joined(
            {say("This student may have sent {names}.", {{"names", file_list(share.perhaps_own)}}),
             share.doubt}));
    } else if (share.own.empty() && !ownerless.empty()) {
        student.attention.push_back(say("Sent nothing, unless it is what matches nobody: {names}.",
                                        {{"names", ownerless}}));
    } else if (share.own.empty() && enrolled.has_submitted) {
        student.attention.push_back(
            say("The roster says submitted, but the download has nothing."));
    }
    return student;
}

std::vector<Student> matched(Class download, const Roster& roster,
                             const std::vector<Claim>& claims) {
    const RosterIndex index(roster, download);
    HandIns& hand_ins = download.students;
    const std::map<std::size_t, Places> settled = settled_by(claims, hand_ins, index);
    std::vector<Owners> owners;
    owners.reserve(hand_ins.size());
    for (std::size_t i = 0; i < hand_ins.size(); ++i) {
        owners.push_back(settled.contains(i) ? Owners{settled.at(i)}
                                             : index.owners_of(hand_ins[i]));
    }
    doubt_shared_owners(owners, hand_ins, settled);

    std::vector<Student> rows;
    std::vector<Share> shares(roster.students.size());
    Words ownerless;
    for (std::size_t i = 0; i < hand_ins.size(); ++i) {
        const auto& [places, doubt] = owners[i];
        Student& hand_in = hand_ins[i];
        if (doubt.empty() && !places.empty()) {
            shares[*places.begin()].own.push_back(std::move(hand_in));
            continue;
        }
        for (const std::size_t place : places) {
            shares[place].doubt = shares[place].perhaps_own.empty() ? doubt : shares[place].doubt;
            shares[place].perhaps_own.push_back(title_of(hand_in));
        }
        if (places.empty()) {
            hand_in.note = joined({hand_in.note, say("Not on the roster.")});
        }
        if (!doubt.empty()) {
            hand_in.attention.push_back(doubt);
            if (places.empty()) {
                ownerless.push_back(title_of(hand_in));
            }
        }
        hand_in.id.clear();
        rows.push_back(std::move(hand_in));
    }
    const Sentence of_nobody = ownerless.empty() ? Sentence() : file_list(ownerless);
    std::map<std::string, int> absent;
    for (std::size_t place = 0; place < shares.size(); ++place) {
        Student student = row_of(roster.students[place], shares[place], of_nobody);
        student.enrolled = place;
        if (student.key.empty()) {
            const std::string who = student.name + " " + student.id;
            student.key = fmt::format("roster {} {}", who, ++absent[who]);
        }
        rows.push_back(std::move(student));
    }
    return rows;
}

}  // namespace

Class find_class(std::vector<Entry> entries, const ClassHints& hints) {
    Class found = find_students(std::move(entries), hints.layout);
    if (hints.roster != nullptr) {
        found.students = matched(found, *hints.roster, hints.claims);
    } else if (!hints.claims.empty()) {
        throw InputError(say("{place}: to give a hand-in an owner, pass --roster",
                             {{"place", hints.claims.front().place}}));
    }
    return found;
}

}  // namespace kit2048
