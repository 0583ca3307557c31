"""Thousands of tables at a person's pace, and a full lobby beside them."""

from tests.bench.plays import TURNS, load, middle

PACED = ("--think", 3, "--seconds", 20)


def measure():
    full = [load("--tables", 4500, *PACED) for _ in range(TURNS)]
    watched = [load("--tables", 2500, *PACED, "--visitors", 8000) for _ in range(TURNS)]
    small = load("--tables", 250, *PACED)

    def errors(runs):
        return f"{sum(run['errors'] for run in runs)} errors in all"

    beside, growth = "p99_ms_beside_visitors", middle(watched, "cpu_us_per_move") / small["cpu_us_per_move"]
    return {
        "4,500 paced tables": f"p99 {middle(full, 'p99_ms')} ms, {errors(full)}",
        "Seating them": f"{middle(full, 'seating_seconds')} s",
        "Memory per socket, after play": f"{middle(full, 'kb_per_socket_after_play')} KB",
        "2,500 paced tables beside 8,000 visitors": f"p99 {middle(watched, beside)} ms, {errors(watched)}",
        "CPU per lobby visitor": f"{middle(watched, 'cpu_us_per_visitor_second')} µs a second",
        "CPU per move, 250 to 2,500 tables": f"{growth:.2f}×",
    }
