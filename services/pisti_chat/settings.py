from pydantic import PositiveFloat, PositiveInt

from pisti_runtime.settings import StoreSettings


class ChatSettings(StoreSettings):
    chat_lines_per_minute: PositiveInt = 30
    chat_keep_hours: PositiveFloat = 6
