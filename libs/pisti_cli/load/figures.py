"""From what was counted to what is printed."""

from collections import Counter
from dataclasses import dataclass

Figures = dict[str, object]


@dataclass
class Window:
    seconds: float
    moves: int
    latencies: list[float]
    cpu: Counter[str]
    """Microseconds, by program."""

    @property
    def cpu_per_second(self) -> float:
        return self.cpu.total() / self.seconds


def as_text(figures: Figures) -> str:
    def shown(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{name} {part}" for name, part in value.items())
        return "-" if value is None else str(value)

    return "\n".join(f"{name:<28}{shown(value)}" for name, value in figures.items())


def error_counts(by_cause: Counter[str]) -> Figures:
    errors = +by_cause
    return {"errors": errors.total()} | ({"errors_by_cause": dict(errors)} if errors else {})


def centile_ms(seconds: list[float], centile: int) -> float | None:
    return round(sorted(seconds)[centile * len(seconds) // 100] * 1000, 1) if seconds else None


def speed(window: Window) -> Figures:
    return {
        "moves_per_s": round(window.moves / window.seconds),
        "p50_ms": centile_ms(window.latencies, 50),
        "p99_ms": centile_ms(window.latencies, 99),
    }


def cpu(window: Window) -> Figures:
    figures: Figures = {"cpu_percent": round(window.cpu_per_second / 1e4, 1)}
    if window.moves:
        figures["cpu_us_per_move"] = round(window.cpu.total() / window.moves)
        figures["cpu_us_per_move_by_program"] = {k: round(v / window.moves) for k, v in window.cpu.items()}
    return figures


def memory(empty: Counter[str], seated: Counter[str], after_play: Counter[str], sockets: int) -> Figures:
    """The counters are kilobytes by program."""
    grown = seated - empty
    return {
        "kb_per_socket": round(grown.total() / sockets, 1),
        "kb_per_socket_by_program": {k: round(v / sockets, 1) for k, v in grown.items()},
        "kb_per_socket_after_play": round((after_play - empty).total() / sockets, 1),
    }
