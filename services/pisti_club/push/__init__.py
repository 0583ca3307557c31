"""Web Push: notifications that reach a browser whose page is closed or frozen."""
