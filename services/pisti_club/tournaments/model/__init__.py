"""A tournament and its steps, with no SQL, I/O or clock."""
