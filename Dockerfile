# The base images are arguments so that a mirror or a stand-in can take their place.
ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM ${RUN_IMAGE}
# For a PostgreSQL URL with sslmode=verify-full.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/outflank /usr/local/bin/outflank
# A new named volume takes its owner from this folder.
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
VOLUME /data
ENV OUTFLANK_LISTEN=0.0.0.0:8080 OUTFLANK_DATA_DIR=/data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=5s CMD ["outflank", "health"]
ENTRYPOINT ["outflank"]
