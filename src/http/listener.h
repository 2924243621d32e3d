#pragma once

/* A listening socket; or -1, after a complaint on standard error. */
int listener_open(const char *host, unsigned port);

/* Writes its URL to standard error, with the port that was really bound. */
void listener_announce(int descriptor);
