"""Numbers as operators type them. Turkish groups thousands with a dot and English with a comma."""

import re

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:[.,\s']\d{3})+")
_WITH_COMMA = re.compile(r"[+-]?[\d.,]*,\d+(?:\.\d+)?")


def require_unambiguous(typed: str) -> None:
    """Raises ValueError for a number that would be read otherwise in another country."""
    typed = typed.strip()
    if _GROUPED.fullmatch(typed):
        advice = f"write thousands without a separator, as in {re.sub(r'[^0-9-]', '', typed)}"
        if len(parts := re.split("[.,]", typed)) == 2:
            advice += f", or {_as_decimal(*parts)} if that is what you mean"
    elif _WITH_COMMA.fullmatch(typed):
        advice = "write decimals with a dot, as in 1.5, and thousands without a separator"
    else:
        return
    raise ValueError(f"{typed} is ambiguous: {advice}")


def _as_decimal(whole: str, fraction: str) -> str:
    """With any number of decimals but three."""
    return f"{whole}.{fraction}".rstrip("0").rstrip(".") if fraction.endswith("0") else f"{whole}.{fraction}0"
