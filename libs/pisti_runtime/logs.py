"""One JSON object a line on standard error, from our code and from libraries alike."""

import logging

import structlog
from structlog.typing import FilteringBoundLogger, Processor

log: FilteringBoundLogger = structlog.get_logger()


def configure_logs(service: str, level: str) -> None:
    structlog.contextvars.bind_contextvars(service=service)
    fields: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # Plain tracebacks: structured ones print local variables, and those hold hands.
        structlog.processors.format_exc_info,
    ]
    structlog.configure(
        processors=[*fields, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(level),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=fields, processor=structlog.processors.JSONRenderer()
        )
    )
    logging.basicConfig(handlers=[handler], level=level.upper(), force=True)
    # At debug level these print frames, compiled code and rows, and httpx prints browsers' push addresses.
    for library in (
        "uvicorn",
        "websockets",
        "numba",
        "alembic",
        "sqlalchemy",
        "psycopg",
        "httpx",
        "httpcore",
    ):
        logging.getLogger(library).setLevel(logging.WARNING)
