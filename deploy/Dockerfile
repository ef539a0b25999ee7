FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release && deploy/licences >LICENSE-THIRD-PARTY

FROM debian:bookworm-slim
# Worksheets take the fonts for Asian scripts from the system.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-cjk fonts-noto-core && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/target/release/make24 /usr/local/bin/
COPY --from=build /source/LICENSE-* /usr/share/doc/make24/
RUN install -d -o 10024 /data
USER 10024
WORKDIR /data
VOLUME /data
ENTRYPOINT ["make24"]
