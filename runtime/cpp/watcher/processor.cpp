#include "runtime/cpp/watcher/processor.hpp"

#include <sys/mman.h>

// It keeps the registers that may hold a result, and goes on to where the function was returning.
asm(R"(
    .pushsection .text
kit2048_detour:
    push kit2048_return_address(%rip)
    push %rax
    push %rdx
    sub $40, %rsp
    movups %xmm0, (%rsp)
    movups %xmm1, 16(%rsp)
    mov %rax, %rdi
    call kit2048_returned
    movups (%rsp), %xmm0
    movups 16(%rsp), %xmm1
    add $40, %rsp
    pop %rdx
    pop %rax
    ret
    .popsection
)");

namespace kit2048::watcher {

extern "C" {
[[gnu::visibility("hidden")]] void kit2048_detour();
[[gnu::visibility("hidden"), gnu::used]] Address kit2048_return_address = 0;
}

namespace {

constexpr std::uint8_t breakpoint = 0xCC;
constexpr greg_t single_step_flag = 0x100;
constexpr Address page_size = 4096;

auto& replaced_bytes = *new std::map<Address, std::uint8_t>;

void poke(Address code, std::uint8_t byte) {
    *static_cast<volatile std::uint8_t*>(pointer_to(code)) = byte;
}

}  // namespace

void intercept_result(Link& link) {
    kit2048_return_address = link.return_address;
    link.return_address = reinterpret_cast<Address>(kit2048_detour);
}

Address address_of_result(const Shape& shape, const Address& result) {
    if (shape.size > 2 * sizeof result) {
        return result;
    }
    return shape.kind == Kind::record ? 0 : reinterpret_cast<Address>(&result);
}

void set_breakpoints(const Symbols& symbols) {
    for (const auto& [code, line] : symbols.lines) {
        // At a function's first instruction, the frame is still its caller's.
        if (!symbols.functions.contains(code) &&
            mprotect(pointer_to(code - code % page_size), page_size,
                     PROT_READ | PROT_WRITE | PROT_EXEC) == 0) {
            replaced_bytes[code] = peek<std::uint8_t>(code);
            poke(code, breakpoint);
        }
    }
}

// The instruction is put back for a single step, after which the breakpoint is set again.
std::optional<Stop> pass_breakpoint(ucontext_t& context) {
    static thread_local Address lifted = 0;
    greg_t* const registers = context.uc_mcontext.gregs;
    if (lifted != 0) {
        poke(lifted, breakpoint);
        lifted = 0;
        registers[REG_EFL] &= ~single_step_flag;
        return std::nullopt;
    }
    lifted = --registers[REG_RIP];
    poke(lifted, replaced_bytes.at(lifted));
    registers[REG_EFL] |= single_step_flag;
    return Stop{lifted, static_cast<const Link*>(pointer_to(registers[REG_RBP]))};
}

}  // namespace kit2048::watcher
