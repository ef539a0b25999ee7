FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /usr/local

FROM debian:bookworm-slim
COPY --from=build /usr/local/bin/make24 /usr/local/bin/
RUN install -d -o 10024 /data
USER 10024
WORKDIR /data
VOLUME /data
ENTRYPOINT ["make24"]
