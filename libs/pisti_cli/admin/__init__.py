"""`pisti admin`: what an operator can see and do on a running site."""
