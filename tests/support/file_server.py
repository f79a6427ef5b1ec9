"""A static host that knows nothing: no types for wasm, no compression and no cache headers."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/family/games/"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
TYPES |= {".svg": "image/svg+xml"}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        if not host.online:
            self.close_connection = True
            return
        host.asked.append(path)
        name = path.removeprefix(PREFIX) + "index.html" * path.endswith("/")
        if not path.startswith(PREFIX) or not (file := host.folder / name).is_file():
            host.missed.append(path)
            self.send_error(404)
            return
        content = file.read_bytes()
        self.send_response(200)
        self.send_header("content-type", host.types.get(file.suffix, "application/octet-stream"))
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        half, flaw = (
            len(content) // 2,
            next((f for end, f in host.flaws.items() if name.endswith(end)), None),
        )
        with suppress(OSError):
            self.wfile.write(content[:half])
            if isinstance(flaw, threading.Event):
                flaw.wait()
            if flaw == "cut":
                self.close_connection = True
            else:
                self.wfile.write(content[half:] if flaw != "garbled" else content[half:][::-1])

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    request_queue_size = 100

    def __init__(self, folder, more_types=()):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.online = folder, True
        self.types = TYPES | dict(more_types)
        self.asked, self.missed = [], []
        # By a name's end: "cut" or "garbled" from half-way, or an event to wait for there.
        self.flaws = {}
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        pass  # a browser that hangs up

    def stop(self):
        self.online = False
        self.shutdown()
        self.server_close()
