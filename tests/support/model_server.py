"""A model's server and a web proxy, both on loopback, which keep what they are sent."""

import json
import select
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_REPLY = {"choices": [{"delta": {"content": "say Hello there."}, "finish_reason": "stop"}]}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.seen.append(f"{self.requestline}\n{self.headers}{body.decode()}")
        self.server.was_asked.set()
        self.send_response(200)
        self.end_headers()
        if self.server.hangs:
            self.rfile.read(1)
            self.server.was_hung_up_on.set()
        else:
            self.wfile.write(f"data: {json.dumps(_REPLY)}\n\n".encode())

    def do_CONNECT(self):
        """Whatever host is named, the tunnel goes to its port on loopback."""
        self.server.seen.append(f"{self.requestline}\n{self.headers}")
        with socket.create_connection(("127.0.0.1", int(self.path.rpartition(":")[2]))) as onward:
            self.send_response(200)
            self.end_headers()
            other_end = {onward: self.connection, self.connection: onward}
            while data := (ready := select.select(other_end, [], [])[0][0]).recv(65536):
                self.server.seen.append(data.decode("latin-1"))
                other_end[ready].sendall(data)


@contextmanager
def model_server(tls=None, hangs=False):
    """It is a proxy too. `seen` holds each request, and all that passed through a tunnel."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.seen, server.hangs, server.url = [], hangs, f"http://127.0.0.1:{server.server_port}"
        server.was_asked, server.was_hung_up_on = threading.Event(), threading.Event()
        server.handle_error = lambda *_: None  # a client may hang up at any point
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
