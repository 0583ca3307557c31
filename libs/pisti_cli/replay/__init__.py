"""`pisti replay`: read deal records, check them and score them."""
