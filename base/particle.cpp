#include "base/particle.hpp"

#include <map>
#include <optional>

namespace kit2048 {
namespace {

// As Unicode numbers the last consonants of a syllable.
constexpr int no_consonant = 0;
constexpr int rieul = 8;
constexpr int other_consonant = 1;

constexpr int first_syllable = 0xAC00;
constexpr int last_syllable = 0xD7A3;

std::optional<int> last_consonant_of(std::string_view word) {
    word = word.substr(0, word.find_last_not_of("'\"`)]") + 1);
    if (!word.empty() && word.back() >= '0' && word.back() <= '9') {
        // A number that ends in 0 is read as 영, 십, 백, 천 or 만.
        const auto is_one_of = [&](std::string_view digits) {
            return digits.find(word.back()) != std::string_view::npos;
        };
        return is_one_of("2459") ? no_consonant : is_one_of("178") ? rieul : other_consonant;
    }
    if (word.size() < 3 || (word[word.size() - 3] & 0xF0) != 0xE0) {
        return std::nullopt;
    }
    word.remove_prefix(word.size() - 3);
    const int code = (word[0] & 0x0F) << 12 | (word[1] & 0x3F) << 6 | (word[2] & 0x3F);
    return code >= first_syllable && code <= last_syllable
               ? std::optional((code - first_syllable) % 28)
               : std::nullopt;
}

}  // namespace

std::string particle_after(std::string_view word, std::string_view particle) {
    static const std::map<std::string_view, std::pair<const char*, const char*>> vowel_and_both{
        {"이", {"가", "이(가)"}},
        {"은", {"는", "은(는)"}},
        {"을", {"를", "을(를)"}},
        {"과", {"와", "과(와)"}},
        {"으로", {"로", "(으)로"}}};
    const auto& [after_vowel, both] = vowel_and_both.at(particle);
    const std::optional<int> last = last_consonant_of(word);
    if (!last) {
        return both;
    }
    return last == no_consonant || (last == rieul && particle == "으로") ? after_vowel
                                                                         : std::string(particle);
}

}  // namespace kit2048
