name: make24

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN_FILE: /run/secrets/discord_token
      DATABASE_URL: postgres://make24@postgres/make24
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    secrets:
      - discord_token
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: make24
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, make24]
      interval: 5s
      retries: 12
    restart: unless-stopped

# As a secret, the token does not show in `docker inspect`.
secrets:
  discord_token:
    environment: DISCORD_TOKEN

volumes:
  backups:
  postgres:
