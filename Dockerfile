# Any Debian 12 or Ubuntu 24.04 image, or a later one, will do as the base.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        gcc libc6-dev meson ninja-build pkg-config python3-yaml \
        libmicrohttpd-dev libcjson-dev libutf8proc-dev zlib1g-dev libxxhash-dev uthash-dev
WORKDIR /source
COPY . .
RUN meson setup build -Dtests=disabled \
    && ninja -C build nqueens \
    && deploy/container/gather build/nqueens /image

# Only the program and the libraries that it loads: no shell, and no package manager.
FROM scratch
LABEL org.opencontainers.image.title="nqueens" \
      org.opencontainers.image.description="N-Queens HTTP service"
COPY --from=build /image /
USER 65532:65532
ENV NQ_HOST=0.0.0.0 PATH=/usr/bin
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/usr/bin/nqueens", "healthcheck"]
ENTRYPOINT ["/usr/bin/nqueens"]
CMD ["serve"]
