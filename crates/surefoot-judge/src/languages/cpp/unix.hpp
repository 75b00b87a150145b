// The part of driver.cpp that is for Linux and macOS.

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace {

const char* const NULL_DEVICE = "/dev/null";

// A fault this far beyond the stack is still taken for an overflow: one frame can be large.
const size_t STACK_MARGIN = 16 << 20;

uintptr_t stack_top;

FILE* private_copy(FILE* stream, const char* mode) {
    return fdopen(fcntl(fileno(stream), F_DUPFD_CLOEXEC, 3), mode);
}

uintptr_t address_in_file(uintptr_t address) {
#ifdef __APPLE__
    address -= _dyld_get_image_vmaddr_slide(0);
#endif
    return address;
}

void on_fault(int number, siginfo_t* fault, void*) {
    size_t depth = stack_top - reinterpret_cast<uintptr_t>(fault->si_addr);
    bool at_stack_end = depth + STACK_MARGIN - stack_bytes() < 2 * STACK_MARGIN;
    report_crash((number == SIGSEGV || number == SIGBUS) && at_stack_end ? "stack" : "signal");
    // The handler has been reset, so this ends the process with the signal as its status.
    pthread_kill(pthread_self(), number);
}

// The handler has a stack of its own, since the thread's may be full.
void catch_faults() {
    static char spare_stack[1 << 18];
    stack_t spare = {};
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (int number : faults) sigaction(number, &action, nullptr);
}

void* call_thread(void*) {
    stack_top = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
    catch_faults();
    surefoot_call();
    return nullptr;
}

void start_call_thread() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes());
    pthread_attr_setguardsize(&attributes, STACK_MARGIN);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, call_thread, nullptr) != 0) abort();
}

void pause_for(int milliseconds) {
    timespec span = {0, milliseconds * 1000000L};
    nanosleep(&span, nullptr);
}

// Returns true in the process that is to run the case, and false here once that has ended.
bool split_off_case() {
    const char* may_fork = getenv("SUREFOOT_FORK");
    pid_t child = may_fork && *may_fork ? fork() : -1;
    if (child <= 0) return true;
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) {
        reply("end signal %d", WTERMSIG(status));
    } else {
        reply("end exit %d", WEXITSTATUS(status));
    }
    return false;
}

}  // namespace
