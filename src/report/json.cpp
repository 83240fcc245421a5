#include "report/json.hpp"

#include <algorithm>

namespace kit2048 {

static void to_json(Json& json, Verdict verdict) {
    json = name_of(verdict);
}

static void from_json(const Json& json, Verdict& verdict) {
    const auto* const name = std::ranges::find(verdict_names, json.get<std::string>());
    if (name == verdict_names.end()) {
        throw Json::other_error::create(501, "not a verdict", &json);
    }
    verdict = static_cast<Verdict>(name - verdict_names.begin());
}

NLOHMANN_JSON_SERIALIZE_ENUM(Cause, {{Cause::move, name_of(Cause::move)},
                                     {Cause::state, name_of(Cause::state)},
                                     {Cause::search, name_of(Cause::search)},
                                     {Cause::scoring, name_of(Cause::scoring)}})

NLOHMANN_JSON_SERIALIZE_ENUM(Proof, {{Proof::repair, "repair"},
                                     {Proof::replay, "replay"},
                                     {Proof::seen, "seen"}})

NLOHMANN_JSON_SERIALIZE_ENUM(Direction, {{Direction::left, "left"},
                                         {Direction::up, "up"},
                                         {Direction::right, "right"},
                                         {Direction::down, "down"}})

static void to_json(Json& json, const Sentence& sentence) {
    json = in_words(sentence);
}

static void from_json(const Json& json, Sentence& sentence) {
    sentence = json.get<std::string>();
}

static void to_json(Json& json, const Group& group) {
    json = {{"name", group.name},         {"passed", group.passed}, {"failed", group.failed()},
            {"not_run", group.not_run},   {"total", group.total},   {"weight", group.weight},
            {"earned", group.is_earned()}};
}

static void from_json(const Json& json, Group& group) {
    group = {json.at("name").get<Sentence>(), json.at("passed").get<int>(),
             json.at("total").get<int>(), json.value("not_run", 0), json.value("weight", 1)};
}

// The members' names are the JSON's, and so a public contract. What a stored result lacks keeps its
// default.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Picture, label, rows, marked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Counterexample, input, expected, actual, pictures,
                                                winning_moves, draws_outputs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Location, file, line, function, note, code, proof)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Scene, caption, pictures, direction)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fault, cause, headline, locations, scene, effect)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sighting, line, scene, is_wrong)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LawResult, name, held)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Result, name, verdict, score, seed, headline,
                                                counterexample, mistake, slip, explanation,
                                                findings, warnings, groups, laws, details, prints,
                                                error_prints, behaviour, repeat, timed_out, cause,
                                                locations, scene, correct_beneath_slip,
                                                not_attempted, language_refused, faults, repair,
                                                call)

// A result from before there were faults has its one place at the top alone.
static Result result_from(const Json& json) {
    auto result = json.get<Result>();
    if (result.faults.empty() && !result.locations.empty()) {
        result.faults = {{result.cause, result.headline, result.locations, result.scene}};
    }
    return result;
}

Json json_of(const std::vector<Marked>& parts) {
    Json json = overall(parts);
    json["format"] = result_format;
    for (std::size_t i = 0; i < parts.size() && parts.size() > 1; ++i) {
        json["exercises"][i] = parts[i].result;
        json["exercises"][i]["points"] = parts[i].points;
    }
    return json;
}

std::vector<Marked> marks_from(const Json& json) {
    std::vector<Marked> parts;
    for (const Json& exercise : json.value("exercises", Json::array())) {
        parts.push_back({result_from(exercise), exercise.at("points").get<double>()});
    }
    return parts.empty() ? std::vector{Marked{result_from(json)}} : parts;
}

Json json_of_replay(const std::vector<Sighting>& replay) {
    return replay;
}

std::vector<Sighting> replay_from(const Json& json) {
    return json.get<std::vector<Sighting>>();
}

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace kit2048
