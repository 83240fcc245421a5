#include <csignal>
#include <future>
#include <thread>

#include <httplib.h>

#include "base/text.hpp"
#include "report/json.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "tutor/attempts.hpp"
#include "web/run_queue.hpp"

using namespace kit2048;

namespace {

bool eventually(const std::function<bool()>& is_so) {
    for (int tries = 0; tries < 3000 && !is_so(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return is_so();
}

struct Served : Shell {
    int pid = std::stoi(run("kit2048 web --port 0 --no-open >address 2>/dev/null & echo $!").out);
    int port = 0;
    std::string prefix;

    Served() {
        BOOST_REQUIRE(
            eventually([&] { return has("address") && read("address").ends_with('\n'); }));
        const std::string address = read("address");
        port = to_int(split(address, ":/").at(2)).value();
        prefix = "/" + std::string(split(address, ":/").at(3)) + "/";
    }
    ~Served() { kill(pid, SIGTERM); }

    int status_of(const std::string& path, const httplib::Headers& headers = {}) const {
        httplib::Client client("127.0.0.1", port);
        client.set_url_encode(false);
        const auto reply = client.Get(path, headers);
        return reply ? reply->status : 0;
    }

    // The reply, with its status in it.
    Json call(const std::string& name, const Json& request) const {
        httplib::Client client("127.0.0.1", port);
        client.set_read_timeout(300);
        const auto reply = client.Post(prefix + "api/" + name, request.dump(), "application/json");
        Json json = reply ? Json::parse(reply->body) : Json::object();
        json["status"] = reply ? reply->status : 0;
        return json;
    }
};

Json with(Json request, const Json& more) {
    request.update(more);
    return request;
}

const Json rotate_file{{"step", "rotate"}, {"track", "cpp"}};
const Json endless{{"kind", "judge"},
                   {"problem", "kattis2048"},
                   {"language", "Python"},
                   {"text", "import time\ntime.sleep(9)"}};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(site_tests, Served)

BOOST_AUTO_TEST_CASE(only_the_token_on_the_own_host_and_origin_gets_in) {
    const std::string own = "localhost:" + std::to_string(port);
    BOOST_TEST(status_of(prefix, {{"Host", own}, {"Origin", "http://" + own}}) == 200);
    BOOST_TEST(status_of("/") == 403);
    BOOST_TEST(status_of("/" + std::string(32, '0') + "/") == 403);
    BOOST_TEST(status_of(prefix, {{"Host", "site.example:" + std::to_string(port)}}) == 403);
    BOOST_TEST(status_of(prefix, {{"Origin", "http://localhost:1"}}) == 403);
    BOOST_TEST(status_of(prefix, {{"Origin", "null"}}) == 403);
    BOOST_TEST(contains(
        httplib::Client("127.0.0.1", port).Get(prefix)->get_header_value("Content-Security-Policy"),
        "default-src 'none'; script-src 'self';"));
}

BOOST_AUTO_TEST_CASE(no_path_or_link_leads_out_of_the_workspace) {
    BOOST_TEST(status_of(prefix + "static/page.css") == 200);
    for (const char* path : {"static/../report/page.css", "static/%2e%2e/report/page.css",
                             "static/json.cpp", "figures//stack.svg/"}) {
        BOOST_TEST(status_of(prefix + path) == 404, path);
    }
    write("secret.cpp", "secret");
    run("ln -sf ../secret.cpp workspace/rotate.cpp; ln -s ../.. workspace/.kit2048/drafts");
    for (const Json& reply :
         {call("file", rotate_file), call("reset", rotate_file),
          call("save", with(rotate_file, {{"text", "x"}, {"keep", "mine"}})),
          call("run", with(rotate_file, {{"kind", "check"}})),
          call("save", {{"problem", "boj12100"}, {"text", "x"}, {"keep", "mine"}})}) {
        BOOST_TEST(contains(reply.value("error", ""), "leads out of the workspace"), reply);
    }
    BOOST_TEST(read("secret.cpp") == "secret");
    BOOST_TEST(!has("boj12100.txt"));
}

BOOST_AUTO_TEST_CASE(neither_editor_overwrites_the_other) {
    const Json version = call("file", rotate_file)["version"];
    const Json saved = call("save", with(rotate_file, {{"text", "first\n"}, {"version", version}}));
    BOOST_TEST(read("workspace/rotate.cpp") == "first\n");
    write("workspace/rotate.cpp", "theirs\r\n");
    const Json conflict =
        call("save", with(rotate_file, {{"text", "mine\n"}, {"version", saved["version"]}}));
    BOOST_TEST((conflict["status"] == 409 && conflict["text"] == "theirs\n"));
    call("save", with(rotate_file, {{"text", "mine\n"}, {"keep", "theirs"}}));
    call("save", with(rotate_file, {{"text", "mine again\n"}, {"keep", "mine"}}));
    BOOST_TEST(read("workspace/backups/rotate.1.cpp") == "mine\n");
    BOOST_TEST(read("workspace/backups/rotate.2.cpp") == "theirs\r\n");
    BOOST_TEST(read("workspace/rotate.cpp") == "mine again\n");
}

BOOST_AUTO_TEST_CASE(a_verdict_has_its_lines_and_its_trace_and_is_kept_as_text) {
    const std::string text =
        edited(sample("tests/programs/styles/inline_move.c"), "2 * tile;", "4 * tile; /*<b>*/")
            .text;
    const Json result = call("run", {{"kind", "judge"}, {"problem", "boj12100"}, {"text", text}});
    BOOST_TEST(contains(
        std::string(lines_of(text).at(result["locations"][0]["line"].get<int>() - 1)), "4 * tile"));
    BOOST_TEST(contains(result["html"].get<std::string>(), "&lt;b&gt;"));
    BOOST_TEST(std::ranges::any_of(result["replay"],
                                   [](const Json& step) { return step["is_wrong"] == true; }));
    BOOST_TEST(call("attempt", {{"id", result["attempt"]}})["text"] == text);
    const Json own = call(
        "run",
        {{"kind", "try"}, {"problem", "boj12100"}, {"text", text}, {"board", result["board"]}});
    BOOST_TEST((own["accepted"] == false && own["replay"].size() > 1));
}

BOOST_AUTO_TEST_CASE(a_stored_attempt_opens_and_none_is_dropped_past_the_limit) {
    for (std::size_t id = 1; id <= most_attempts; ++id) {
        write("workspace/.kit2048/attempts/" + std::to_string(id) + ".json",
              sample("tests/stored/attempt-1.json").text);
    }
    BOOST_TEST(call("attempt", {{"id", 1}})["result"]["headline"] == "does not compile");
    const Json broken = with(endless, {{"text", "("}});
    BOOST_TEST(contains(call("run", broken).value("notice", ""), "was not kept"));
    call("forget", {{"id", 7}});
    BOOST_TEST(call("run", broken)["attempt"] == most_attempts + 1);
}

BOOST_AUTO_TEST_CASE(play_stops_at_the_first_move_that_differs) {
    write("workspace/python/tile_walk.py",
          edited(sample("reference/solutions/python/tile_walk.py"), "merged.add", "merged.discard")
              .text);
    const Json walk{{"step", "tile_walk"}, {"track", "python"}, {"direction", "left"}};
    const Json fine = call("play", with(walk, {{"board", {{2, 2}, {0, 4}}}}));
    BOOST_TEST((fine["differs"] == false && fine["board"] == Json({{4, 0}, {4, 0}})), fine);
    BOOST_TEST(call("play",
                    with(walk, {{"board", {{2, 2, 4}, {0, 0, 0}, {0, 0, 0}}}}))["differs"] == true);
    BOOST_TEST(call("play", with(walk, {{"board", {{2, 2}}}}))["status"] == 400);
}

BOOST_AUTO_TEST_CASE(limits_are_refused_and_runs_end_on_cancel_and_on_ctrl_c) {
    BOOST_TEST(call("save", with(rotate_file, {{"text", std::string(largest_source_bytes + 1, 'x')},
                                               {"keep", "mine"}}))["status"] == 413);
    BOOST_TEST(status_of(prefix, {{"Content-Length", "999999999"}}) == 413);
    std::vector<std::future<Json>> runs;
    for (std::size_t i = 0; i <= most_runs; ++i) {
        runs.push_back(std::async(std::launch::async, [&, i] {
            return call("run", with(endless, {{"run", std::to_string(i)}}));
        }));
    }
    auto refused = runs.end();
    BOOST_REQUIRE(eventually([&] {
        refused = std::ranges::find_if(runs, [](const auto& each) {
            return each.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        return refused != runs.end();
    }));
    BOOST_TEST(refused->get()["status"] == 429);
    const int other = refused == runs.begin() ? 1 : 0;
    call("cancel", {{"run", std::to_string(other)}});
    BOOST_TEST(runs[other].get()["cancelled"] == true);

    std::string children;
    BOOST_REQUIRE(eventually([&] {
        children = run("cat /proc/" + std::to_string(pid) + "/task/*/children").out;
        return !children.empty();
    }));
    kill(pid, SIGINT);
    BOOST_TEST(eventually([&] { return status_of(prefix) == 0; }));
    for (const std::string_view child : split(children)) {
        BOOST_TEST(eventually([&] { return kill(to_int(child).value(), 0) != 0; }));
    }
}

BOOST_AUTO_TEST_CASE(the_browser_is_opened_at_the_address) {
    write("openers/wslview", "#!/bin/sh\necho \"$1\" >opened\n");
    const Ran ran =
        run("chmod +x openers/wslview; PATH=$PWD/openers:$PATH kit2048 web --workspace other "
            "--port 0 & "
            "timeout 60 sh -c 'until [ -s opened ]; do sleep 0.05; done'; kill $!");
    BOOST_TEST(ran.out.starts_with("http://127.0.0.1:"));
    BOOST_TEST(read("opened") == ran.out);
}

BOOST_AUTO_TEST_CASE(a_second_server_and_a_port_in_use_are_explained) {
    BOOST_TEST(contains(run("kit2048 web --port 0 --no-open").err,
                        "another kit2048 web is serving workspace"));
    const Ran taken = run("kit2048 web --workspace other --no-open --port " + std::to_string(port));
    BOOST_TEST((taken.status == 2 && contains(taken.err, "is in use")));
}

BOOST_AUTO_TEST_SUITE_END()
