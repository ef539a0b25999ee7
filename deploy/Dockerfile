FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release && deploy/licences >LICENSE-THIRD-PARTY

FROM debian:bookworm-slim
COPY --from=build /source/target/release/make24 /usr/local/bin/
COPY --from=build /source/LICENSE-* /usr/share/doc/make24/
RUN install -d -o 10024 /data
USER 10024
WORKDIR /data
VOLUME /data
ENTRYPOINT ["make24"]
