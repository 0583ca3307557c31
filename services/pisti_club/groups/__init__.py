"""Groups: their members, their tables, their yazboz and their seasons."""
