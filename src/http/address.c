#include "http/address.h"

#include "api/request/scalar.h"

#include <arpa/inet.h>
#include <string.h>

#define IPV4_AT 12

static const struct ip_address ipv4_prefix = {{[10] = 0xff, [11] = 0xff}};

static bool is_ipv4(struct ip_address address)
{
    return memcmp(address.bytes, ipv4_prefix.bytes, IPV4_AT) == 0;
}

struct ip_address address_of_socket(const struct sockaddr *socket)
{
    struct ip_address address = ipv4_prefix;
    if (socket->sa_family == AF_INET6) {
        memcpy(address.bytes, &((const struct sockaddr_in6 *)socket)->sin6_addr, 16);
    } else {
        memcpy(address.bytes + IPV4_AT, &((const struct sockaddr_in *)socket)->sin_addr, 4);
    }
    return address;
}

void address_write(struct ip_address address, char out[INET6_ADDRSTRLEN])
{
    if (is_ipv4(address)) {
        inet_ntop(AF_INET, address.bytes + IPV4_AT, out, INET6_ADDRSTRLEN);
    } else {
        inet_ntop(AF_INET6, address.bytes, out, INET6_ADDRSTRLEN);
    }
}

struct key address_client_key(struct ip_address address)
{
    return key_of(address.bytes, is_ipv4(address) ? 16 : 8);
}

static bool read_address(struct slice text, struct ip_address *address)
{
    char copy[INET6_ADDRSTRLEN] = "";
    if (text.length >= sizeof(copy)) {
        return false;
    }
    memcpy(copy, text.at, text.length);
    *address = ipv4_prefix;
    return inet_pton(AF_INET, copy, address->bytes + IPV4_AT) == 1 ||
           inet_pton(AF_INET6, copy, address->bytes) == 1;
}

bool networks_add(struct ip_networks *networks, struct slice text)
{
    struct slice prefix = text;
    struct slice first = slice_cut(&prefix, '/');
    uint64_t width = memchr(first.at, ':', first.length) ? 128 : 32;
    uint64_t bits = width;
    struct ip_network network;
    if (networks->count == IP_NETWORKS_MAX || !read_address(first, &network.first) ||
        (first.length < text.length && !scalar_whole(prefix, &bits)) || bits > width) {
        return false;
    }
    network.prefix_bits = (unsigned)(128 - width + bits);
    networks->at[networks->count++] = network;
    return true;
}

static bool network_contains(const struct ip_network *network, struct ip_address address)
{
    unsigned whole = network->prefix_bits / 8;
    unsigned rest = network->prefix_bits % 8;
    return memcmp(address.bytes, network->first.bytes, whole) == 0 &&
           (rest == 0 || (address.bytes[whole] ^ network->first.bytes[whole]) >> (8 - rest) == 0);
}

bool networks_contain(const struct ip_networks *networks, struct ip_address address)
{
    for (int i = 0; i < networks->count; i++) {
        if (network_contains(&networks->at[i], address)) {
            return true;
        }
    }
    return false;
}

/* Some proxies add the port, as in 192.0.2.1:4711 or [2001:db8::1]:4711. */
static bool read_hop(struct slice text, struct ip_address *address)
{
    if (text.length > 0 && text.at[0] == '[') {
        slice_cut(&text, '[');
        return read_address(slice_cut(&text, ']'), address);
    }
    return read_address(text, address) || read_address(slice_cut(&text, ':'), address);
}

/* Anyone could have written what stands before an entry that is no address, so it is forgotten. */
struct ip_address address_forwarded(struct slice hops, struct ip_address peer,
                                    const struct ip_networks *trusted)
{
    struct ip_address client = peer;
    while (hops.length > 0) {
        struct ip_address hop;
        if (!read_hop(slice_trim(slice_cut(&hops, ',')), &hop)) {
            client = peer;
        } else if (!networks_contain(trusted, hop) || !memcmp(&client, &peer, sizeof(peer))) {
            client = hop;
        }
    }
    return client;
}
