/*
 * The processes that this one has started, and theirs. A process may leave its group and its
 * session, but an orphan always becomes the child of the nearest ancestor that adopts orphans. So
 * ending children until there are none ends them all.
 */
#pragma once

#include <stdint.h>
#include <sys/types.h>

void descendants_adopt(void);

/* The resident bytes of this process's children, and of all in that session. */
uint64_t descendants_memory(pid_t session);

/* Kills them, and waits until they are gone. */
void descendants_end(void);
