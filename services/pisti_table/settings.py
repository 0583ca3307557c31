from pisti_runtime.settings import StoreSettings
from pisti_table.domain.timing import Timing


class TableSettings(StoreSettings, Timing):
    pass
