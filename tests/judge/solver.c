/* solver SLIP rows|columns N prints that slip's boards. Without arguments, each slip and its code.
 */
#include "judge/textbook.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    for (const struct slip *slip = slips; slip->name; slip++) {
        if (argc != 4) {
            printf("%s %s\n", slip->name, slip->code ? slip->code : "");
        } else if (strcmp(slip->name, argv[1]) == 0) {
            textbook_solve(stdout, (int)strtol(argv[3], NULL, 10), slip,
                           strcmp(argv[2], "columns") == 0);
        }
    }
    return 0;
}
