"""The lobby service: the directory of tables, who sits where, quick play and histories."""
