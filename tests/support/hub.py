"""A stand-in for the Hugging Face hub on loopback, which the hub's real client talks to."""

import contextlib
import hashlib
import http.server
import json
import os
import threading
import urllib.parse

REVISION = "a" * 40


@contextlib.contextmanager
def serving(models, cache):
    """Serves each folder under its name. Gives the environment that leads a command here, and the files it fetches."""
    fetched = set()

    class Hub(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            path = urllib.parse.unquote(urllib.parse.urlsplit(self.path).path)
            name = next(name for name in models if f"/{name}/" in f"{path}/")
            files = {str(each.relative_to(models[name])): each.read_bytes() for each in models[name].rglob("*.*")}
            if file := path.partition(f"/resolve/{REVISION}/")[2]:
                fetched.add(file)
                body = files[file]
            elif "/tree/" in path:
                listed = [{"type": "file", "path": each, "size": len(files[each]), "oid": REVISION} for each in files]
                body = json.dumps(listed).encode()
            else:
                body = json.dumps({"id": name, "sha": REVISION, "siblings": [{"rfilename": each} for each in files]})
                body = body.encode()
            self.send_response(200)
            self.send_header("X-Repo-Commit", REVISION)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("Content-Length", len(body))
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        def do_HEAD(self):
            self.do_GET()

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HOME": str(cache)}
        try:
            yield {key: value for key, value in os.environ.items() if not key.startswith("HF_")} | hub, fetched
        finally:
            server.shutdown()
