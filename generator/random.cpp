#include "generator/random.hpp"

#include <bit>
#include <random>

namespace kit2048 {
namespace {

std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

}  // namespace

Seed private_seed() {
    std::random_device device;
    // Many readers of JSON round a number of more than 53 bits.
    return std::uniform_int_distribution<Seed>(0, (Seed{1} << 53) - 1)(device);
}

Random::Random(Seed seed, std::uint64_t stream) : state_(mix(mix(seed) + stream)) {}

std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15;
    return mix(state_);
}

int Random::between(int low, int high) {
    // With 64 bits and a range that fits an int, the remainder's bias is under 2^-32.
    return low + static_cast<int>(next() % (static_cast<std::uint64_t>(high - low) + 1));
}

int Random::tile(int largest) {
    return 1 << between(1, std::countr_zero(static_cast<unsigned>(largest)));
}

}  // namespace kit2048
