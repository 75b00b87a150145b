// Included after the user's code, where any macro or global may be in force. So it includes no
// header that the user's code didn't need, and all its names start with `surefoot`.

extern "C" {
void surefoot_call();
long surefoot_read_number();
bool surefoot_has_number();
bool surefoot_skip(char);
void surefoot_start();
// Each of these ends the process.
void surefoot_return_integer(long long);
void surefoot_return_real(long double);
void surefoot_return_other(const char*);
}

#ifdef SUREFOOT_UNKNOWN_PUZZLE
void surefoot_call() {}
#else
#include <type_traits>
#include <vector>

static std::vector<int> surefoot_read_list() {
    std::vector<int> surefoot_list;
    do surefoot_list.push_back(surefoot_read_number());
    while (surefoot_skip(','));
    if (!surefoot_skip(';')) surefoot_skip('|');
    // A copy has no spare room, like the site's arguments.
    return std::vector<int>(surefoot_list);
}

static std::vector<std::vector<int>> surefoot_read_table() {
    std::vector<std::vector<int>> surefoot_table;
    while (surefoot_has_number()) surefoot_table.push_back(surefoot_read_list());
    surefoot_skip('|');
    return std::vector<std::vector<int>>(surefoot_table);
}

// The last argument, 0, picks the first of these that compiles.
template <class SurefootResult>
static auto surefoot_return(SurefootResult surefoot_result, signed) -> decltype(void(surefoot_result % 2)) {
    if (std::is_same<SurefootResult, bool>::value) surefoot_return_other(surefoot_result ? "true" : "false");
    surefoot_return_integer(surefoot_result);
}

template <class SurefootResult>
static auto surefoot_return(SurefootResult surefoot_result, long) -> decltype(void(surefoot_result * 0.5)) {
    surefoot_return_real(surefoot_result);
}

template <class SurefootResult>
static void surefoot_return(const SurefootResult&, ...) {
    surefoot_return_other("(not a number)");
}

void surefoot_call() {
#ifdef SUREFOOT_SHEEP
    auto surefoot_info = surefoot_read_list();
    auto surefoot_edges = surefoot_read_table();
    surefoot_start();
    auto surefoot_result = solution(surefoot_info, surefoot_edges);
#else
    auto surefoot_board = surefoot_read_table();
    auto surefoot_aloc = surefoot_read_list();
    auto surefoot_bloc = surefoot_read_list();
    surefoot_start();
    auto surefoot_result = solution(surefoot_board, surefoot_aloc, surefoot_bloc);
#endif
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cout.flush();
#endif
    surefoot_return(surefoot_result, 0);
}
#endif
