"""The bot service: plays computers' turns and timed-out seats, and gives hints and reviews."""

from pisti_ai.processor import require_recent

require_recent()
