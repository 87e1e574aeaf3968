FROM golang:1.26-trixie AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /ghostloop ./cmd/ghostloop

FROM debian:trixie-slim
COPY scripts/setup /usr/local/bin/ghostloop-setup
RUN ghostloop-setup \
 && apt-get install -y --no-install-recommends ca-certificates tini \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /ghostloop /usr/local/bin/ghostloop
ENV GHOSTLOOP_DIR=/data XDG_CACHE_HOME=/cache
VOLUME /data /cache
WORKDIR /work
EXPOSE 7878
# Chromium's orphans need an init to reap them.
ENTRYPOINT ["tini", "--", "ghostloop"]
