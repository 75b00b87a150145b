/* Included after the user's code, where any macro or global may be in force. So it includes no
   header, and all its names start with `surefoot`. */

long surefoot_read_number(void);
_Bool surefoot_has_number(void);
_Bool surefoot_skip(char);
void surefoot_start(void);
/* Each of these ends the process. */
void surefoot_return_integer(long long);
void surefoot_return_real(long double);

#ifdef SUREFOOT_UNKNOWN_PUZZLE
void surefoot_call(void) {}
#else
/* More than a contest-legal case has of anything. */
#define SUREFOOT_MOST 32

/* A copy has no spare room, like the site's arguments. */
static void* surefoot_copy(const void* surefoot_items, unsigned surefoot_bytes) {
    return __builtin_memcpy(__builtin_malloc(surefoot_bytes), surefoot_items, surefoot_bytes);
}

static void* surefoot_read_list(unsigned* surefoot_length) {
    int surefoot_list[SUREFOOT_MOST];
    *surefoot_length = 0;
    do surefoot_list[(*surefoot_length)++] = surefoot_read_number();
    while (surefoot_skip(','));
    if (!surefoot_skip(';')) surefoot_skip('|');
    return surefoot_copy(surefoot_list, *surefoot_length * sizeof *surefoot_list);
}

static void* surefoot_read_table(unsigned* surefoot_rows, unsigned* surefoot_cols) {
    int* surefoot_table[SUREFOOT_MOST];
    *surefoot_rows = 0;
    while (surefoot_has_number()) surefoot_table[(*surefoot_rows)++] = surefoot_read_list(surefoot_cols);
    surefoot_skip('|');
    return surefoot_copy(surefoot_table, *surefoot_rows * sizeof *surefoot_table);
}

void surefoot_call(void) {
    unsigned surefoot_rows, surefoot_cols = 2, surefoot_length;
#ifdef SUREFOOT_SHEEP
    void* surefoot_info = surefoot_read_list(&surefoot_length);
    void* surefoot_edges = surefoot_read_table(&surefoot_rows, &surefoot_cols);
    surefoot_start();
    __auto_type surefoot_result =
        solution(surefoot_info, surefoot_length, surefoot_edges, surefoot_rows, surefoot_cols);
#else
    void* surefoot_board = surefoot_read_table(&surefoot_rows, &surefoot_cols);
    void* surefoot_aloc = surefoot_read_list(&surefoot_length);
    void* surefoot_bloc = surefoot_read_list(&surefoot_length);
    surefoot_start();
    __auto_type surefoot_result = solution(surefoot_board, surefoot_rows, surefoot_cols, surefoot_aloc,
                                           surefoot_length, surefoot_bloc, surefoot_length);
#endif
    _Generic(surefoot_result, float: surefoot_return_real, double: surefoot_return_real,
             default: surefoot_return_integer)(surefoot_result);
}
#endif
