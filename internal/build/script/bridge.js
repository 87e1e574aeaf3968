// Runs beside an app's server in the sandbox, which has no network. It speaks HTTP/2 on its standard streams, and
// passes each request on to the server.

import http from "node:http";
import http2 from "node:http2";
import { Duplex } from "node:stream";

const notInHTTP2 = ["connection", "keep-alive", "transfer-encoding", "upgrade", "proxy-connection"];
const without = (headers, drop) => Object.fromEntries(Object.entries(headers).filter(([name]) => !drop(name)));

const server = http2.createServer((request, response) => {
  const headers = { ...without(request.headers, (name) => name.startsWith(":")), host: request.authority };
  const target = { host: "127.0.0.1", port: process.env.PORT, method: request.method, path: request.url, headers };
  const onward = http.request(target, (reply) => {
    response.writeHead(
      reply.statusCode,
      without(reply.headers, (name) => notInHTTP2.includes(name)),
    );
    reply.on("error", () => response.destroy()).pipe(response);
  });
  onward.on("error", () => response.destroy());
  response.on("close", () => onward.destroy());
  request.pipe(onward);
});

process.stdin.on("end", () => process.exit());
server.emit("connection", Duplex.from({ readable: process.stdin, writable: process.stdout }));
