"""What players look back on, put together from the archive, the ratings, the daily deal and tournaments."""
