# A dashboard and workers on one Postgres. See docs/teams.md.
x-ghostloop: &ghostloop
  build: .
  shm_size: 1gb
  restart: unless-stopped
  volumes: [cache:/cache]
  environment:
    GHOSTLOOP_DATABASE_URL: postgres://ghostloop@db/ghostloop
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    GHOSTLOOP_TOKEN: ${GHOSTLOOP_TOKEN:?choose a token for the dashboard}
  depends_on:
    db: {condition: service_healthy}

services:
  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ghostloop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: [db:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ghostloop]
      interval: 2s
      retries: 30
  dashboard:
    <<: *ghostloop
    command: [serve, --addr, "0.0.0.0:7878"]
    ports: ["127.0.0.1:7878:7878"]
  worker:
    <<: *ghostloop
    command: [worker]
    deploy: {replicas: 2}

volumes:
  db:
  cache:
