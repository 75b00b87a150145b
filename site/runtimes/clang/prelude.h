// Comes before the solution. What the terminal's driver defines for call.hpp and call.h, wasi.js supplies here.

#ifdef __cplusplus
#define SUREFOOT_BOOL bool
extern "C" {
#else
#define SUREFOOT_BOOL _Bool
#endif

#define SUREFOOT_IMPORT(name) __attribute__((import_module("driver"), import_name(#name)))

SUREFOOT_IMPORT(readNumber) long surefoot_read_number(void);
SUREFOOT_IMPORT(hasNumber) SUREFOOT_BOOL surefoot_has_number(void);
SUREFOOT_IMPORT(skip) SUREFOOT_BOOL surefoot_skip(char);
SUREFOOT_IMPORT(start) void surefoot_start(void);
SUREFOOT_IMPORT(returnInteger) void surefoot_return_integer(long long);
SUREFOOT_IMPORT(returnOther) void surefoot_return_other(const char*);
SUREFOOT_IMPORT(returnReal) void surefoot_return_double(double);
SUREFOOT_IMPORT(abort) void surefoot_abort(const char*, __builtin_va_list);

void surefoot_return_real(long double surefoot_result) { surefoot_return_double(surefoot_result); }

__attribute__((export_name("call"))) void surefoot_call(void);

#ifdef __cplusplus
}

// libc++ calls this where it would throw, and where an index is out of range.
namespace std {
inline namespace __2 {
[[noreturn]] void __libcpp_verbose_abort(const char* __format, ...) noexcept {
    __builtin_va_list __values;
    __builtin_va_start(__values, __format);
    surefoot_abort(__format, __values);
    __builtin_trap();
}
}  // namespace __2
}  // namespace std
#endif
