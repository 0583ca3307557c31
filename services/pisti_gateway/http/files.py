"""Files that are compressed beforehand."""

import hashlib
import mimetypes
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import FileResponse, Response

ENCODINGS = {".br": "br", ".gz": "gzip"}
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("image/webp", ".webp")
_TYPES.add_type("audio/midi", ".mid")
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("text/javascript", ".mjs")
_TYPES.add_type("application/wasm", ".wasm")
_TYPES.add_type("application/manifest+json", ".webmanifest")


class File(NamedTuple):
    body: bytes
    compressed: dict[str, bytes]
    media_type: str
    etag: str


def send_file(request: Request, file: File, headers: dict[str, str]) -> Response:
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


def send_gzipped(path: Path, headers: dict[str, str]) -> Response:
    """From the disk, for a large file that few ask for. All of those are browsers, which can unpack it."""
    media_type = _TYPES.guess_type(path.stem)[0]
    return FileResponse(path, headers=headers | {"content-encoding": "gzip"}, media_type=media_type)


def etag_of(body: bytes) -> str:
    return f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


def read_file(path: Path) -> File:
    body = path.read_bytes()
    siblings = {encoding: path.with_name(path.name + suffix) for suffix, encoding in ENCODINGS.items()}
    compressed = {
        encoding: sibling.read_bytes() for encoding, sibling in siblings.items() if sibling.exists()
    }
    media_type = _TYPES.guess_type(path.name)[0] or "text/plain"
    return File(body, compressed, media_type, etag_of(body))
