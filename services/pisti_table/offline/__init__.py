"""Games that a browser plays without the site: on the same domain there, and replayed by it here."""
