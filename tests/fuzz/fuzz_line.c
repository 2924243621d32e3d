/* The one-line parsers: a request's target, its header lists, and a shard's line. */
#include "api/operations/shard.h"
#include "fuzz/requests.h"
#include "http/headers.h"
#include "http/routes.h"

static void check_target(const char *target, const char *base_path)
{
    struct destination destination = routes_resolve(target, base_path);
    require((destination.route >= ROUTE_FIRST_OPERATION) == (destination.operation != NULL));
    require(destination.route == ROUTE_FILE || !destination.file);
    require(destination.query.at + destination.query.length == target + strlen(target));
}

/* Whatever a proxy's header says, it names the peer or an address that it holds. */
static void check_addresses(const char *line)
{
    struct ip_networks trusted = {0};
    require(networks_add(&trusted, slice_of("10.0.0.0/8")));
    struct ip_address peer = trusted.at[0].first;
    if (networks_add(&trusted, slice_of(line))) {
        require(networks_contain(&trusted, trusted.at[1].first));
    }
    struct ip_address client = address_forwarded(slice_of(line), peer, &trusted);
    require(memcmp(&client, &peer, sizeof(peer)) == 0 || strpbrk(line, ".:"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct shard shard;
    if (!shard_read((struct slice){(const char *)data, size}, &shard)) {
        require(shard.index < shard.shards && shard.n <= MASKS_MAX_N);
    }
    char *line = strndup((const char *)data, size);
    check_target(line, "");
    check_target(line, "/queens");
    check_addresses(line);
    require(!header_prefers(line, "gzip", (const char *const[]){"*", NULL}) ||
            strcasestr(line, "gzip"));
    free(line);
    return 0;
}
