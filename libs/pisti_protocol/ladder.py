"""The steps from Easy to Hard. It imports nothing, so that the computers still start quickly."""

STEPS = ("easy", "step2", "medium", "step4", "step5", "step6", "step7", "step8", "hard")
"""The computers' names for them, from the weakest to the strongest, about evenly spaced in points lost."""
REGULARS = ("Bardak", "Şekerlik", "Fincan", "Sürahi", "Cezve", "Güğüm", "Demlik", "Değirmen", "Semaver")
"""Who stands on each."""


def strength_of(level: str, step: int | None) -> str:
    """Which of STEPS a computer plays as. A step, counted from 1, goes before its table's level."""
    return STEPS[step - 1] if step else level
