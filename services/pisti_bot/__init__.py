"""The bot service: plays computers' turns and timed-out seats, and gives hints and reviews."""
