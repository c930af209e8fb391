import json
import sys
from http import HTTPStatus
from wsgiref.simple_server import make_server

from .app import App


def wsgi(app):
    def handle(environ, start):
        raw = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
        status, body = app.request(environ["REQUEST_METHOD"], environ["PATH_INFO"], json.loads(raw or "{}"))
        start(f"{status} {HTTPStatus(status).phrase}", [("Content-Type", "application/json")])
        return [json.dumps(body).encode()]

    return handle


if __name__ == "__main__":
    make_server("127.0.0.1", 8000, wsgi(App(sys.argv[1]))).serve_forever()
