from pisti_runtime.service import run_service
from pisti_table.settings import TableSettings
from pisti_table.worker import Worker

run_service("table", TableSettings, lambda service, settings: Worker(service, settings).start())
