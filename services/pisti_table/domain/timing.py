from pydantic import BaseModel, NonNegativeFloat, PositiveFloat

from pisti_protocol import pauses


class Timing(BaseModel):
    """How long a table waits for each thing."""

    turn_seconds: PositiveFloat = 30
    bot_delay_seconds: NonNegativeFloat = pauses.USUAL_SECONDS
    menu_seconds: PositiveFloat = 60
    score_sheet_seconds: PositiveFloat = 15
    away_seconds: PositiveFloat = 180
    host_away_seconds: PositiveFloat = 900
    abandon_seconds: PositiveFloat = 300
    pause_seconds: PositiveFloat = 600
    resume_seconds: PositiveFloat = 86_400
    play_now_seconds: PositiveFloat = 7
