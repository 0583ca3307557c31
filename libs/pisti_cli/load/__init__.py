"""`pisti load`: real games through real sockets, measured."""
