#include <set>

#include "support/classes.hpp"
#include "system/archive.hpp"

using namespace kit2048;

namespace {

constexpr const char* korean = "학번,이름\n20231006,김민수\n20231007,김민수\n20231008,이영희\n";

std::string rows(const std::vector<std::string>& paths, const std::string& roster,
                 const std::vector<Claim>& claims = {}) {
    return rows_of(class_of(paths, roster, claims));
}

std::string workbook_of(const std::string& sheet_data) {
    return zip_of(
        {{"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="b"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="b" Target="worksheets/s.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml",
          "<x:sst><x:si><x:t>이름</x:t></x:si><x:si><x:r><x:t>A</x:t></x:r>"
          "<x:r><x:t> \"B\"</x:t></x:r></x:si></x:sst>"},
         {"xl/worksheets/s.xml",
          "<worksheet><sheetData>" + sheet_data + "</sheetData></worksheet>"}});
}

// A class with many namesakes. Each file is named after its true sender, with some ids mistyped.
struct Generated {
    std::string roster = "id,name\n";
    int size = *rc::gen::inRange(1, 12);
    std::vector<std::string> paths;
    std::map<std::string, std::string> sender;  // By the file's text.

    Generated() {
        const int layout = *rc::gen::inRange(0, 5);
        std::vector<std::string> names;
        for (int i = 0; i < size; ++i) {
            names.push_back(*rc::gen::element<std::string>("김민수", "Ann Wu", "Mary Ann Wu",
                                                           "José Núñez", "Lee Kim", "Kim Lee"));
            roster += fmt::format("{},{}\n", 20231000 + i, names.back());
        }
        for (int i = 0; i < size; ++i) {
            const int other = *rc::gen::inRange(0, size);
            const bool can_be_noticed = names[other].size() != names[i].size();
            const int typed =
                20231000 + (can_be_noticed && *rc::gen::arbitrary<bool>() ? other : i);
            for (int file = *rc::gen::inRange(0, 3); file > 0; --file) {
                const std::vector<std::string> spellings{
                    fmt::format("hw{}_{}({}).c", (10 * i) + file, names[i], typed),
                    fmt::format("{}_{}_{}_f{}.c", names[i], 100 + i, (10 * i) + file, file),
                    fmt::format("{}_{}_assignsubmission_file/f{}.c", names[i],
                                20231000 + other + (100 * i), file),
                    fmt::format("HW_{}_attempt_2026-03-0{}-09-00-00_f.c", 20231000 + i, file),
                    fmt::format("section {}/{}_{}/f{}.c", i, typed, names[i], file)};
                paths.push_back(spellings[layout]);
                sender["int main() {}\n// " + paths.back()] = std::to_string(20231000 + i);
            }
        }
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(matching_tests)

RC_BOOST_PROP(every_file_and_every_student_has_one_row_and_no_file_is_anothers, ()) {
    const Generated generated;
    std::multiset<std::size_t> enrolled;
    std::set<std::string> keys;
    std::set<std::string> seen;
    std::size_t set_aside = 0;
    for (const Student& student : class_of(generated.paths, generated.roster).students) {
        RC_ASSERT(keys.insert(student.key).second);
        RC_ASSERT(student.enrolled.has_value() || !student.attention.empty());
        if (student.enrolled) {
            enrolled.insert(*student.enrolled);
        }
        set_aside += student.earlier_files.size();
        for (const Entry& entry : student.entries) {
            RC_ASSERT(seen.insert(entry.read(0)).second);
            RC_ASSERT(!student.enrolled || generated.sender.at(entry.read(0)) == student.id);
        }
    }
    RC_ASSERT(seen.size() + set_aside == generated.paths.size());
    RC_ASSERT(std::ssize(enrolled) == generated.size);
    RC_ASSERT(std::ranges::adjacent_find(enrolled) == enrolled.end());
}

BOOST_AUTO_TEST_CASE(an_id_counts_anywhere_in_a_name) {
    BOOST_TEST(rows({"20231006김민수.c", "과제3_20231007_kim.c", "이영희(20231008).c"}, korean) ==
               "김민수|20231006|20231006김민수.c\n김민수|20231007|과제3_20231007_kim.c\n"
               "이영희|20231008|이영희(20231008).c\n");
}

BOOST_AUTO_TEST_CASE(a_name_matches_across_accents_order_and_nfd) {
    for (const char* file : {"nunezjose.c", "Jose\u0301 Nu\u0301n\u0303ez.c", "hw3_NUNEZ_Jose.c"}) {
        const Class found = class_of({file}, "id,name\n3,Al Poe\n9,\"Núñez, José\"\n");
        BOOST_TEST(found.students.size() == 2);
        BOOST_TEST(found.students.at(1).entries.size() == 1);
    }
}

BOOST_AUTO_TEST_CASE(a_mistyped_id_gives_nobody_the_grade) {
    const Class found = class_of({"20231007_이영희.c"}, korean);
    BOOST_TEST(rows_of(found) ==
               "20231007_이영희||20231007_이영희.c attention\n김민수|20231006|\n"
               "김민수|20231007|attention\n이영희|20231008|attention\n");
    BOOST_TEST(contains(in_words(found.students.at(0).attention.at(0)),
                        "the id is that of 김민수 (20231007), and the name that of 이영희"));
    for (const char* file :
         {"20239999_이영희.c", "20231008_홍길동.c", "20231006_20231007_김민수.c"}) {
        BOOST_TEST(!class_of({file}, korean).students.at(0).attention.empty(), file);
    }
}

BOOST_AUTO_TEST_CASE(a_part_of_a_name_or_a_short_number_is_not_enough) {
    const std::string roster = "id,name\n3,Ann Wu\n";
    BOOST_TEST(rows({"Mary Ann Wu.c"}, roster) ==
               "Mary Ann Wu||Mary Ann Wu.c attention\nAnn Wu|3|attention\n");
    BOOST_TEST(rows({"hw3.c"}, roster) == "hw3||hw3.c attention\nAnn Wu|3|attention\n");
    BOOST_TEST(rows({"03.c"}, roster) == "Ann Wu|3|03.c\n");
}

BOOST_AUTO_TEST_CASE(a_short_id_must_agree_with_the_name_beside_it) {
    const std::string roster = "id,name\n3,Ann Wu\n7,Al Poe\n";
    for (const std::string name : {"7_Ann Wu", "Ann Wu(07)", "hw3_7_Ann Wu"}) {
        BOOST_TEST(
            rows({name + ".c"}, roster) ==
            fmt::format("{0}||{0}.c attention\nAnn Wu|3|attention\nAl Poe|7|attention\n", name));
    }
    BOOST_TEST(rows({"9_Ann Wu.c"}, roster) ==
               "9_Ann Wu||9_Ann Wu.c attention\nAnn Wu|3|attention\nAl Poe|7|\n");
    for (const char* file : {"03_Ann Wu.c", "hw7_Ann Wu.c", "Ann Wu_2048.c"}) {
        BOOST_TEST(!contains(rows({file}, roster), "attention"), file);
    }
}

BOOST_AUTO_TEST_CASE(staff_and_their_clones_get_no_row) {
    BOOST_TEST(rows({"hw-submissions/hw-ann/m.c", "hw-submissions/hw-prof/m.c"},
                    "username,first_name,last_name,github_id,role\nann,Ann,Lee,1,student\n"
                    "cho,Cho,Kim,2,student\nprof,Pat,Prof,3,instructor\n") ==
               "Ann Lee|ann|m.c\nCho Kim|cho|\n");
}

BOOST_AUTO_TEST_CASE(namesakes_wait_for_a_claim) {
    const std::vector<std::string> paths{"김민수_1007_5010_main.c"};
    BOOST_TEST(rows(paths, korean) ==
               "김민수||main.c attention\n김민수|20231006|attention\n"
               "김민수|20231007|attention\n이영희|20231008|\n");
    BOOST_TEST(rows(paths, korean, {{"1007", "20231007"}}) ==
               "김민수|20231006|\n김민수|20231007|main.c\n이영희|20231008|\n");
    BOOST_TEST(contains(in_words(class_of(paths, korean).students.at(1).attention.at(0)),
                        "may have sent 김민수 (1007)"));
    BOOST_TEST(!contains(rows(paths, korean, {{"김민수", "nobody"}}), "attention"));
    BOOST_TEST(error_from([&] {
                   rows(paths, korean, {{"1007", "김민수", std::string("o.csv")}});
               }) == "o.csv: '김민수' does not name exactly one student on the roster");
}

BOOST_AUTO_TEST_CASE(two_accounts_are_never_one_student) {
    BOOST_TEST(rows({"wuann_101_1_m.c", "wuann_102_2_m.c"}, "Ann Wu\n") ==
               "wuann||m.c attention\nwuann||m.c attention\nAnn Wu||attention\n");
}

BOOST_AUTO_TEST_CASE(hand_ins_of_one_student_are_joined_with_a_remark) {
    BOOST_TEST(rows({"20231008.pdf", "20231008_v1.c"}, "20231008") ==
               "20231008|20231008|20231008_v1.c 20231008.pdf\n");
    const Class found = class_of({"20231008/m.c", "20231008_v2/m.c"}, "20231008");
    BOOST_TEST(rows_of(found) == "20231008|20231008|20231008/m.c 20231008_v2/m.c\n");
    BOOST_TEST(contains(in_words(found.students.at(0).note), "20231008 and 20231008_v2"));
}

BOOST_AUTO_TEST_CASE(moodles_number_is_not_an_id) {
    const Class found =
        class_of({"Jane Doe_2_assignsubmission_file/m.c"}, "id,name\n1,Jane Doe\n2,Sam Roe\n");
    BOOST_TEST(rows_of(found) == "Jane Doe|1|m.c\nSam Roe|2|\n");
    BOOST_TEST(found.students.at(0).number == "2");
}

BOOST_AUTO_TEST_CASE(github_usernames_lead_to_the_rosters_identifiers) {
    BOOST_TEST(rows({"hw-submissions/hw-JDoe/m.c"},
                    "identifier,github_username,github_id,name\n21,jdoe,5,Jane\n22,,,\n") ==
               "Jane|21|m.c\n22|22|\n");
}

BOOST_AUTO_TEST_CASE(a_roster_is_read_however_it_was_saved) {
    const std::string roster = "Student,ID\n\"Alpha, One\",\nBeta,2024001\nGamma,9\n";
    for (const std::string& saved :
         {roster, as_utf16(roster), "\uFEFF" + roster, "Class list\n\n" + roster,
          "```csv\n" + roster + "```\n", replace_all(roster, "001", "001.0"),
          "Class list\n" + replace_all(replace_all(roster, ",", ";"), "a; O", "a, O")}) {
        BOOST_TEST(rows({"alphaone.c", "2024001.c"}, saved) ==
                   "Alpha, One||alphaone.c\nBeta|2024001|2024001.c\nGamma|9|\n");
    }
    BOOST_TEST(rows({}, "Alpha One;7\r\n\r\n2024001\r\nGamma") ==
               "Alpha One|7|\n2024001|2024001|\nGamma||\n");
    BOOST_TEST(contains(error_from([] { rows({}, "name\n\"a\n"); }),
                        "roster.csv, line 2: a quote is never closed"));
    BOOST_TEST(contains(error_from([] { rows({}, "id\n2.02E+07\n"); }), "line 2: a spreadsheet"));
}

BOOST_AUTO_TEST_CASE(a_workbook_is_a_roster) {
    BOOST_TEST(rows({}, workbook_of(R"(
        <row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><t>학번</t></is></c></row>
        <row r="3"><c r="A3" t="s"><v>1</v></c><c r="C3"><v>2.0231006E7</v></c></row>
        <row r="4"><c r="C4"><v>20230000</v></c></row>)")) ==
               "A \"B\"|20231006|\n20230000|20230000|\n");
    BOOST_TEST(contains(error_from([] { rows({}, workbook_of("<row")); }), "s.xml is damaged"));
    BOOST_TEST(contains(error_from([] { rows({}, zip_of({{"a", ""}})); }),
                        "roster.csv: it is not an Excel workbook"));
}

BOOST_AUTO_TEST_SUITE_END()
