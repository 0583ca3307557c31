"""The chat service: table and lobby chat, recent history and flood limits."""
