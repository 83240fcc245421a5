#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace kit2048 {

using Seed = std::uint64_t;

// One that nobody can guess. It fits in a TOML integer, so that an assignment file can hold it.
Seed private_seed();

// SplitMix64 (Steele, Lea and Flood, 2014). The standard's distributions and shuffle differ from
// one library to the next, so the kit has its own. Draw once in an expression: the order in which
// arguments are evaluated differs between compilers too.
class Random {
public:
    // The streams of one seed are independent, so case i can be made without the cases before it.
    explicit Random(Seed seed, std::uint64_t stream = 0);

    std::uint64_t next();

    // Both ends included.
    int between(int low, int high);

    bool chance(int percent) { return between(1, 100) <= percent; }

    // A power of two from 2 to `largest`.
    int tile(int largest);

    template <typename Items>
    auto pick(const Items& items) {
        return items[between(0, static_cast<int>(items.size()) - 1)];
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items[last], items[between(0, last)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace kit2048
