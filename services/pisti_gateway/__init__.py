"""The gateway: serves the page, knows who a browser is, and checks and relays its messages."""
