// Follows the calls of the student's functions, and writes the trace of docs/watcher.md.
#pragma once

#include "runtime/cpp/watcher/processor.hpp"
#include "runtime/cpp/watcher/request.hpp"
#include "runtime/cpp/watcher/values.hpp"

namespace kit2048::watcher {

enum class Moment { entering, running, leaving };

class Recorder {
public:
    Recorder(const Symbols& symbols, const Request& request);

    void enter(Address start, const Function& function, const Link& link);
    void reach_line(const Stop& stop);
    // Whether it is waiting for the function's result.
    bool leave(const Link& link, Address code);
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

    const Symbols& symbols_;
    const Request& request_;
    std::map<Address, Record> records_;
    std::vector<Frame> frames_;
    Written globals_;
    long looks_ = 0;
};

}  // namespace kit2048::watcher
