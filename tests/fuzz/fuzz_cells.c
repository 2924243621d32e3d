/* Any text is cells on the board, or an error that is safe to show. */
#include "notation/read/cell_list.h"
#include "reading_checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const uint32_t sizes[] = {1, 8, SQUARES_MAX_N, 10000000};
    for (size_t i = 0; i < sizeof(sizes) / sizeof(sizes[0]); i++) {
        struct cells cells = {0};
        struct read_error error;
        struct cell_list list = {{(const char *)data, size}, sizes[i], &cells, 0};
        enum read_progress progress;
        do {
            progress = cell_list_step(&list, &error);
        } while (progress == READ_MORE);
        if (progress == READ_FAILED) {
            check_error(&error);
        }
        check_cells(&cells, sizes[i]);
        cells_finish(&cells);
    }
    return 0;
}
