#pragma once

/* A family is a set of parallel lines. A variable named `axis` holds ROWS or COLUMNS. */
enum family {
    ROWS,
    COLUMNS,
    FALLING,
    RISING,
    FAMILIES
};
