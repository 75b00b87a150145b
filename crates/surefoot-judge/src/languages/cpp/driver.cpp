// Calls `solution` once for each request, in a process of its own. See protocol.rs.
//
// A global in the user's unit replaces the library function of the same name at link time. So this
// unit calls none that a solution might use as a name, such as `read`, `dup`, `time` or `wait`.

#undef main

#include <cxxabi.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>

#include <exception>
#include <new>
#include <typeinfo>

extern "C" void surefoot_call();

namespace {

const int FLUSH_MILLISECONDS = 50;
const int MOST_FRAMES = 24;

FILE* requests;
FILE* replies;
const char* tag;
const char* cursor;

void reply(const char* format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(replies, "\x01%s", tag);
    vfprintf(replies, format, values);
    fputc('\n', replies);
    fflush(replies);
    va_end(values);
}

size_t stack_bytes() { return strtoul(getenv("SUREFOOT_STACK_MEGABYTES"), nullptr, 10) << 20; }

uintptr_t address_in_file(uintptr_t address);

// The addresses of the calls under way, innermost first, as the protocol's PLACE.
struct Place {
    char text[MOST_FRAMES * 20] = "0";
    int length = 0;
    int frames = 0;

    void add(uintptr_t address) {
        const char* format = frames++ ? ",0x%lx" : "0x%lx";
        length += sprintf(text + length, format, static_cast<unsigned long>(address_in_file(address)));
    }
};

_Unwind_Reason_Code add_frame(_Unwind_Context* frame, void* data) {
    Place& place = *static_cast<Place*>(data);
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
    // A return address may belong to the line after the call.
    if (address) place.add(is_exact ? address : address - 1);
    return place.frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void report_crash(const char* kind, const char* name = "", const char* detail = "") {
    Place place;
    _Unwind_Backtrace(add_frame, &place);
    fflush(stdout);
    reply("crash %s %s %.200s%s%.800s", kind, place.text, name, *detail ? ": " : "", detail);
}

// With no handler to unwind to, the stack still holds the `throw`.
void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) abort();
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    if (!name) name = type->name();
    try {
        throw;
    } catch (const std::bad_alloc&) {
        report_crash("memory", name);
    } catch (const std::exception& error) {
        report_crash("exception", name, error.what());
    } catch (...) {
        report_crash("exception", name);
    }
    _Exit(1);
}

void on_exit_call() { report_crash("exit"); }

}  // namespace

#ifdef _WIN32
#include "windows.hpp"
#else
#include "unix.hpp"
#endif

namespace {

// Runs before the constructors of the user's globals, which may read, print or crash.
#ifdef __APPLE__
// There the order of linking decides, and GCC rejects a priority.
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
void set_up() {
    tag = getenv("SUREFOOT_TAG");
    requests = private_copy(stdin, "rb");
    replies = private_copy(stdout, "wb");
    if (!freopen(NULL_DEVICE, "r", stdin)) _Exit(1);
    std::set_terminate(on_terminate);
    catch_faults();
}

bool read_request() {
    static char line[4096];
    cursor = fgets(line, sizeof line, requests);
    return cursor != nullptr;
}

// This thread passes on buffered printing, which a time-out would otherwise lose.
[[noreturn]] void run_case() {
    atexit(on_exit_call);
    start_call_thread();
    for (;;) {
        pause_for(FLUSH_MILLISECONDS);
        fflush(stdout);
    }
}

template <class Value>
[[noreturn]] void finish(const char* format, Value result) {
    fflush(stdout);
    reply(format, result);
    _Exit(0);
}

}  // namespace

// What call.hpp, and C's call.h, need.
extern "C" {
long surefoot_read_number() { return strtol(cursor, const_cast<char**>(&cursor), 10); }
bool surefoot_has_number() { return *cursor >= '0' && *cursor <= '9'; }
bool surefoot_skip(char mark) { return *cursor == mark && ++cursor; }
void surefoot_start() { reply("start"); }
void surefoot_return_integer(long long result) { finish("result %" PRId64, static_cast<int64_t>(result)); }
void surefoot_return_real(long double result) { finish("result %.17g", static_cast<double>(result)); }
void surefoot_return_other(const char* result) { finish("result %s", result); }
}

int main() {
    fflush(stdout);
    while (read_request()) {
        if (split_off_case()) run_case();
    }
    _Exit(0);
}
