// Follows the calls of the student's functions, and writes the trace of docs/watcher.md.
#pragma once

#include "runtime/cpp/watcher/processor.hpp"
#include "runtime/cpp/watcher/values.hpp"

namespace kit2048::watcher {

struct Request {
    std::size_t board_size = 4;
    long from = -1;
    long lines = 0;
};

enum class Moment { entering, running, leaving };

class Recorder {
public:
    Recorder(Symbols symbols, Request request) : symbols_(std::move(symbols)), request_(request) {}

    void enter(Address start, const Link& link);
    void reach_line(const Stop& stop);
    void leave(Link& link, Address code);
    void finish_leaving(Address result);

private:
    // What decides whether a function is muted.
    struct Record {
        int calls = 0;
        bool touches_grids = false;
        bool is_muted = false;
        std::map<Address, const Record*> callees{};
    };

    struct Frame {
        Address start;
        const Function* function;
        Record* record;
        const Link* link;
        Address code;  // Where it was last seen.
        Written written{};

        bool holds(Address place) const { return start <= place && place < function->end; }
    };

    Look look(Moment moment);
    std::string changes(Moment moment = Moment::running);
    void write_at(const std::string& values);
    void pop_frame();
    void count_event();
    void begin_detail_if_due();

    Symbols symbols_;
    Request request_;
    std::map<Address, Record> records_;
    std::vector<Frame> frames_;
    Written globals_;
    long calls_ = 0;
    long events_ = 0;
    bool is_detailed_ = false;
};

}  // namespace kit2048::watcher
