// Calls a student's function by its own signature. docs/functions.md gives the protocol. It follows
// the student's code, in C++17, so its names keep clear of the short ones that people #define.
#pragma once

#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <unistd.h>

namespace kit2048_caller {

constexpr int most_cells_in_line = 64;
constexpr int lowest_enumerator = -1;
constexpr int enumerator_count = 129;

struct Question {
    std::string roles;
    std::string direction;
    std::vector<std::vector<long>> cells;
};

// 0 for a number, 1 for a line and 2 for a board. Anything else is negative.
template <typename Type, typename = void>
constexpr int depth_of = std::is_arithmetic_v<Type> ? 0 : -9;
template <typename Type>
using ItemOf = std::remove_reference_t<decltype(*std::begin(std::declval<Type&>()))>;
template <typename Type>
constexpr int depth_of<Type, std::void_t<ItemOf<Type>>> = 1 + depth_of<ItemOf<Type>>;

template <typename Type, typename = void>
constexpr bool can_grow = false;
template <typename Type>
constexpr bool can_grow<Type, std::void_t<decltype(std::declval<Type&>().resize(1))>> = true;

template <typename Type>
constexpr std::size_t room_in = sizeof(Type) / sizeof(ItemOf<Type>);

template <typename Cell>
struct RowPointers : std::vector<std::vector<Cell>> {
    std::vector<Cell*> starts;

    Cell** pointer() {
        for (std::vector<Cell>& row : *this) {
            starts.push_back(row.data());
        }
        return starts.data();
    }
};

// What holds an argument for a parameter of this type.
template <typename Type>
struct Holder {
    using Held = Type;
};
template <typename Type>
struct Holder<Type*> {
    using Held = std::remove_const_t<Type>[most_cells_in_line * (depth_of<Type> == 0
                                                                     ? most_cells_in_line
                                                                     : 1)];  // NOLINT(*-c-arrays)
};
template <typename Cell>
struct Holder<Cell**> {
    using Held = RowPointers<std::remove_const_t<Cell>>;
};
template <typename Parameter>
using Plain = std::remove_cv_t<std::remove_reference_t<Parameter>>;
template <typename Parameter>
constexpr bool is_word =
    std::is_convertible_v<const char*, Plain<Parameter>> && !std::is_arithmetic_v<Plain<Parameter>>;
template <typename Parameter>
using HeldFor = std::conditional_t<is_word<Parameter> || std::is_same_v<Plain<Parameter>, char*>,
                                   std::string, typename Holder<Plain<Parameter>>::Held>;

// The compiler spells a value as its name, or else as a cast.
template <auto Value>
std::string spelling_of() {
    const std::string text = __PRETTY_FUNCTION__;
    const std::size_t start = text.find("Value = ") + 8;
    const std::string value = text.substr(start, text.find_first_of(";]", start) - start);
    return value[0] == '(' ? "" : value.substr(value.find_last_of(':') + 1);
}

template <typename Enum, int... Places>
std::vector<std::string> enumerators_of(std::integer_sequence<int, Places...> /*places*/) {
    return {spelling_of<static_cast<Enum>(lowest_enumerator + Places)>()...};
}

template <typename Enum>
const std::vector<std::string>& enumerators() {
    static const auto names =
        enumerators_of<Enum>(std::make_integer_sequence<int, enumerator_count>());
    return names;
}

template <typename Parameter>
std::string kind_of() {
    using Held = HeldFor<Parameter>;
    constexpr bool is_pointer = std::is_pointer_v<Plain<Parameter>>;
    if constexpr (std::is_same_v<Held, std::string>) {
        return "word";
    } else if constexpr (std::is_enum_v<Held>) {
        std::string kind = "enum";
        for (const std::string& name : enumerators<Held>()) {
            kind += name.empty() ? "" : ':' + name;
        }
        return kind;
    } else if constexpr (std::is_integral_v<Held>) {
        return std::is_same_v<Held, char> ? "letter" : "integer";
    } else if constexpr (depth_of<Held> == 1 && can_grow<Held>) {
        return "list";
    } else if constexpr (depth_of<Held> == 1) {
        return "cells:" + std::to_string(is_pointer ? 0 : room_in<Held>);
    } else if constexpr (depth_of<Held> == 2) {
        if constexpr (can_grow<ItemOf<Held>>) {
            return is_pointer ? "array:0:0" : can_grow<Held> ? "grid" : "other";
        }
        return "array:" + std::to_string(is_pointer || can_grow<Held> ? 0 : room_in<Held>) + ':' +
               std::to_string(room_in<ItemOf<Held>>);
    } else {
        return "other";
    }
}

template <typename Held, typename Given>
void put_into(Held& held, const Given& given, bool is_blank) {
    if constexpr (depth_of<Held> == 0) {
        held = static_cast<Held>(is_blank ? 0 : given);
    } else {
        if constexpr (can_grow<Held>) {
            held.resize(given.size());
        }
        auto place = std::begin(held);
        for (const auto& item : given) {
            put_into(*place++, item, is_blank);
        }
    }
}

template <typename Parameter>
struct Argument {
    using Held = HeldFor<Parameter>;
    Held held{};

    void set(char role, const Question& question) {
        const auto& cells = question.cells;
        if constexpr (std::is_same_v<Held, std::string>) {
            held = question.direction;
        } else if constexpr (std::is_enum_v<Held>) {
            for (int place = 0; place < enumerator_count; ++place) {
                held = enumerators<Held>()[place] == question.direction
                           ? static_cast<Held>(lowest_enumerator + place)
                           : held;
            }
        } else if constexpr (std::is_same_v<Held, char>) {
            held = question.direction[0];
        } else if constexpr (depth_of<Held> == 0) {
            held = static_cast<Held>(role == 'd'   ? std::stoul(question.direction)
                                     : role == 'r' ? cells.size()
                                     : role == 'c' ? cells[0].size()
                                                   : 0);
        } else if constexpr (depth_of<Held> == 1) {
            put_into(held, cells[0], role != 'g');
        } else {
            put_into(held, cells, role != 'g');
        }
    }

    decltype(auto) get() {
        if constexpr (std::is_same_v<Held, std::string> && std::is_pointer_v<Plain<Parameter>>) {
            return held.data();
        } else if constexpr (can_grow<Held> && std::is_pointer_v<Plain<Parameter>>) {
            return held.pointer();
        } else if constexpr (std::is_rvalue_reference_v<Parameter>) {
            return std::move(held);
        } else {
            return (held);
        }
    }
};

// What can grow has its own size. Of anything else, as much is read as was given.
template <typename Cells, typename Given>
void write_cells(std::ostream& out, Cells& cells, const Given& given) {
    const auto write_item = [&](auto& item) {
        if constexpr (std::is_arithmetic_v<std::remove_reference_t<decltype(item)>>) {
            out << static_cast<long long>(item) << ' ';
        } else {
            write_cells(out, item, given[0]);
        }
    };
    if constexpr (can_grow<std::remove_const_t<Cells>>) {
        for (auto& item : cells) {
            write_item(item);
        }
    } else {
        for (std::size_t index = 0; index < given.size(); ++index) {
            write_item(cells[index]);
        }
    }
    out << (std::is_arithmetic_v<typename Given::value_type> ? "\n" : "");
}

// Returns whether it is a line or a board, or a pair or a tuple that starts with one.
template <typename Result>
bool write_if_cells(std::ostream& out, Result& result, const Question& question) {
    constexpr int depth = depth_of<typename Holder<std::remove_const_t<Result>>::Held>;
    if constexpr (depth == 1) {
        write_cells(out, result, question.cells[0]);
    } else if constexpr (depth == 2) {
        write_cells(out, result, question.cells);
    }
    return depth > 0;
}

template <typename First, typename Second>
bool write_if_cells(std::ostream& out, std::pair<First, Second>& result, const Question& question) {
    return write_if_cells(out, result.first, question) ||
           write_if_cells(out, result.second, question);
}

template <typename... Parts>
bool write_if_cells(std::ostream& out, std::tuple<Parts...>& result, const Question& question) {
    return write_if_cells(out, std::get<0>(result), question);
}

template <typename Result, typename... Parameters, typename Function>
void call(std::ostream& out, const Function& function, const Question& question) {
    std::tuple<Argument<Parameters>...> arguments;
    auto role = question.roles.begin();
    std::apply([&](auto&... each) { (each.set(*role++, question), ...); }, arguments);
    const auto invoke = [&](auto&... each) -> Result { return function(each.get()...); };
    if constexpr (std::is_void_v<Result>) {
        std::apply(invoke, arguments);
    } else if (auto&& result = std::apply(invoke, arguments);
               write_if_cells(out, result, question)) {
        out << "returned\n";
        return;
    }
    const char wanted = question.roles.find('o') != std::string::npos ? 'o' : 'g';
    role = question.roles.begin();
    std::apply(
        [&](auto&... each) {
            ((*role++ == wanted && write_if_cells(out, each.held, question)), ...);
        },
        arguments);
    out << "in_place\n";
}

template <typename Parameter>
constexpr bool can_pass = std::is_enum_v<HeldFor<Parameter>> ||
                          (depth_of<HeldFor<Parameter>> >= 0 && depth_of<HeldFor<Parameter>> <= 2);

// With no question, it describes the parameters.
template <typename Result, typename... Parameters, typename Function>
void answer_by(std::ostream& out, const Function& function, const Question* question) {
    if (question == nullptr) {
        ((out << kind_of<Parameters>() << ' '), ...);
        out << '\n';
    } else if constexpr ((can_pass<Parameters> && ...)) {
        call<Result, Parameters...>(out, function, *question);
    }
}

template <typename Result, typename... Parameters>
void answer(std::ostream& out, Result (*function)(Parameters...), const Question* question) {
    answer_by<Result, Parameters...>(out, function, question);
}

template <typename Result, typename Owner, typename... Parameters>
void answer(std::ostream& out, Result (Owner::*method)(Parameters...), const Question* question) {
    Owner owner{};
    answer_by<Result, Parameters...>(
        out,
        [&](auto&&... each) -> Result {
            return (owner.*method)(std::forward<decltype(each)>(each)...);
        },
        question);
}

inline bool read_question(std::istream& in, std::size_t& function, Question& question) {
    std::size_t rows = 0;
    std::size_t columns = 0;
    in >> function >> question.direction >> rows >> columns;
    question.cells.assign(rows, std::vector<long>(columns));
    for (std::vector<long>& row : question.cells) {
        for (long& cell : row) {
            in >> cell;
        }
    }
    return !in.fail();
}

// What the student's code prints goes to standard error.
template <typename... Functions>
int serve(Functions... functions) {
    std::FILE* const answers = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::stringstream in;
    in << std::cin.rdbuf();
    std::ostringstream out;
    std::string names;
    Question question;
    std::getline(in >> question.roles, names);
    if (question.roles == "describe") {
        (answer(out, functions, nullptr), ...);
    }
    for (std::size_t wanted = 0; read_question(in, wanted, question);) {
        std::size_t place = 0;
        ((place++ == wanted ? answer(out, functions, &question) : void()), ...);
    }
    std::fputs(out.str().c_str(), answers);
    return std::fclose(answers);
}

}  // namespace kit2048_caller
