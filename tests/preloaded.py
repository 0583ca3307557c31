"""What forked services find loaded; see `forked_site.py`. A library that is missing here only costs time.

No service is among them, since each would bring its metrics into all the others.
"""

import gc
import pkgutil
from importlib import import_module

import pisti_ai
import pisti_protocol
import pisti_runtime

LIBRARIES = (
    "alembic.command",
    "argon2",
    "fastapi",
    "http_ece",
    "httpx",
    "openskill.models",
    "psycopg",
    "py_vapid",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.protocols.http.httptools_impl",
    "websockets.server",
    "xlsxwriter",
    "zxcvbn",
)

gc.disable()
for name in LIBRARIES:
    import_module(name)
for package in (pisti_protocol, pisti_runtime):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
pisti_ai.warm_up()
# A collection in a fork would copy every page that it looked at.
gc.freeze()
gc.enable()
