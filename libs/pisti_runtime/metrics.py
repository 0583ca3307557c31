from prometheus_client import Counter

REFUSALS = Counter("pisti_refusals", "Requests that this process refused", ["code"])
