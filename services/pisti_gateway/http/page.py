"""The built page, from memory, compressed as it was at build time."""

import gzip
import hashlib
import json
import mimetypes
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from pisti_gateway.http.languages import language_of
from pisti_gateway.http.previews import Subject, preview_tags
from pisti_texts import text

_HOST = re.compile(r"([a-z0-9.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?", re.ASCII | re.IGNORECASE)
_ENCODINGS = {".br": "br", ".gz": "gzip"}
_SUBJECTS: dict[str, Subject] = {"/t/": "invitation", "/e/": "event"}
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("image/webp", ".webp")
_TYPES.add_type("audio/midi", ".mid")
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("application/manifest+json", ".webmanifest")


class _File(NamedTuple):
    body: bytes
    compressed: dict[str, bytes]
    media_type: str
    etag: str


class Page:
    def __init__(self, folder: Path, public_origin: str | None) -> None:
        self._public_origin = public_origin
        paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix not in _ENCODINGS)
        self._files = {f"/{path.relative_to(folder).as_posix()}": _read(path) for path in paths}
        self._index = self._files.get("/index.html")
        self.build = self._index.etag.strip('W/"') if self._index else "none"

    async def serve(self, request: Request) -> Response:
        path = request.scope["path"]
        hashed = path.startswith("/assets/")
        if path.startswith("/api/"):
            raise HTTPException(404, "the API has no such GET request")
        if hashed and path not in self._files:
            return PlainTextResponse("Not found", 404)
        if file := self._files.get(path):
            if path == "/manifest.webmanifest":
                return _manifest(request, file)
            caching = "public, max-age=31536000, immutable" if hashed else "no-cache"
            return _send(request, file, {"cache-control": caching, "vary": "accept-encoding"})
        if not self._index:
            return PlainTextResponse("The page has not been built: run `make setup`.", 503)
        return self._document(request, path.removesuffix("/"), self._index)

    def _document(self, request: Request, path: str, file: _File) -> Response:
        """The page, with what readers who run no script need at this address."""
        language = language_of(request)
        subject: Subject = _SUBJECTS.get(path[:3].lower(), "site")
        if path == "/help":
            subject, file = "rules", self._files.get(f"/help.{language}.html", file)
        tags = preview_tags(subject, language, self._public_origin or _origin_of(request))
        body = file.body.replace(b"</head>", f"{tags}</head>".encode(), 1)
        headers = {"cache-control": "no-cache", "vary": "accept-encoding, accept-language"}
        if path not in ("", "/help"):
            headers["x-robots-tag"] = "noindex"
        return _send(request, _compressed(body, file.media_type), headers)


@lru_cache(maxsize=64)
def _compressed(body: bytes, media_type: str) -> _File:
    return _File(body, {"gzip": gzip.compress(body)}, media_type, _etag(body))


def _manifest(request: Request, file: _File) -> Response:
    language = language_of(request)
    described = {"lang": language, "description": text(language, "server.previews.site.text")}
    body = json.dumps(json.loads(file.body) | described, ensure_ascii=False).encode()
    headers = {"cache-control": "no-cache", "vary": "accept-language"}
    return _send(request, _File(body, {}, file.media_type, _etag(body)), headers)


def _origin_of(request: Request) -> str | None:
    host = request.headers.get("host", "")
    return f"{request.scope['scheme']}://{host}" if _HOST.fullmatch(host) else None


def _send(request: Request, file: _File, headers: dict[str, str]) -> Response:
    headers = headers | {"etag": file.etag}
    if request.headers.get("if-none-match") == file.etag:
        return Response(status_code=304, headers=headers)
    accepted = {name.strip() for name in request.headers.get("accept-encoding", "").split(",")}
    for encoding, body in file.compressed.items():
        if encoding in accepted:
            return Response(
                body, headers=headers | {"content-encoding": encoding}, media_type=file.media_type
            )
    return Response(file.body, headers=headers, media_type=file.media_type)


def _etag(body: bytes) -> str:
    return f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


def _read(path: Path) -> _File:
    body = path.read_bytes()
    siblings = {encoding: path.with_name(path.name + suffix) for suffix, encoding in _ENCODINGS.items()}
    compressed = {
        encoding: sibling.read_bytes() for encoding, sibling in siblings.items() if sibling.exists()
    }
    media_type = _TYPES.guess_type(path.name)[0] or "text/plain"
    return _File(body, compressed, media_type, _etag(body))
