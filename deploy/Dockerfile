# Build from the top of the repository: docker build -f deploy/Dockerfile -t nim-bot .
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /install

# SQLite and the certificate roots are inside the executable, so it needs no package.
FROM debian:bookworm-slim
COPY --from=build /install/bin/nim-bot /usr/local/bin/nim-bot
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["nim-bot"]
