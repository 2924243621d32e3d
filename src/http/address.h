/* Clients' IP addresses, and the proxies that are trusted to name them. */
#pragma once

#include "notation/slice.h"
#include "runtime/cache.h"

#include <netinet/in.h>

#define IP_NETWORKS_MAX 64

/* An IPv4 address is held as ::ffff:a.b.c.d. */
struct ip_address {
    uint8_t bytes[16];
};

struct ip_networks {
    int count;
    struct ip_network {
        struct ip_address first;
        unsigned prefix_bits;
    } at[IP_NETWORKS_MAX];
};

struct ip_address address_of_socket(const struct sockaddr *socket);

void address_write(struct ip_address address, char out[INET6_ADDRSTRLEN]);

/* Equal for the addresses of one client: an IPv4 address, or an IPv6 network of 64 bits. */
struct key address_client_key(struct ip_address address);

/* Adds a network such as 10.0.0.0/8, or an address. False if it is neither, or does not fit. */
bool networks_add(struct ip_networks *networks, struct slice text);

bool networks_contain(const struct ip_networks *networks, struct ip_address address);

/* The last untrusted address in X-Forwarded-For from the trusted `peer`, or else the first. */
struct ip_address address_forwarded(struct slice hops, struct ip_address peer,
                                    const struct ip_networks *trusted);
