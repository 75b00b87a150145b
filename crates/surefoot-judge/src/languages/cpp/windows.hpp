// The part of driver.cpp that is for MinGW on Windows.

#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

const char* const NULL_DEVICE = "NUL";

// Where the linker puts the code, from the start of the program.
const uintptr_t TEXT_SECTION = 0x1000;

FILE* private_copy(FILE* stream, const char* mode) {
    int copy = _dup(_fileno(stream));
    _setmode(copy, _O_BINARY);
    return _fdopen(copy, mode);
}

uintptr_t address_in_file(uintptr_t address) {
    return address - reinterpret_cast<uintptr_t>(GetModuleHandleA(nullptr)) - TEXT_SECTION;
}

LPTOP_LEVEL_EXCEPTION_FILTER runtime_filter;

LONG WINAPI on_fault(EXCEPTION_POINTERS* fault) {
    DWORD code = fault->ExceptionRecord->ExceptionCode;
    // C++ exceptions come this way too, and an overflow leaves no stack to report with.
    if (code >> 28 != 0xC) return runtime_filter ? runtime_filter(fault) : EXCEPTION_CONTINUE_SEARCH;
    if (code != EXCEPTION_STACK_OVERFLOW) {
        Place place;
        place.add(reinterpret_cast<uintptr_t>(fault->ExceptionRecord->ExceptionAddress));
        fflush(stdout);
        reply("crash signal %s", place.text);
    }
    TerminateProcess(GetCurrentProcess(), code);
    return EXCEPTION_EXECUTE_HANDLER;
}

void catch_faults() { runtime_filter = SetUnhandledExceptionFilter(on_fault); }

DWORD WINAPI call_thread(void*) {
    surefoot_call();
    return 0;
}

void start_call_thread() {
    const DWORD only_reserve_stack = 0x10000;
    if (!CreateThread(nullptr, stack_bytes(), call_thread, nullptr, only_reserve_stack, nullptr)) abort();
}

void pause_for(int milliseconds) { Sleep(milliseconds); }

// There is no fork, so this process runs the case and a new one is started for the next.
bool split_off_case() { return true; }

}  // namespace
