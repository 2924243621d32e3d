/* Makes room for a request that was refused, at the cost of a client that holds more. */
#pragma once

#include "http/connection.h"

/*
 * Call it when a reservation has failed. If room can be made, it takes the problem back, parks
 * the connection and returns true: try again when that is resumed.
 */
bool eviction_make_room(struct connection *connection);
