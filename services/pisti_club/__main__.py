from functools import partial

from alembic.util import CommandError

from pisti_club import wiring
from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.db.errors import UnusableDatabaseError
from pisti_club.db.requirements import require_usable
from pisti_club.settings import ClubSettings
from pisti_club.subjects import metadata
from pisti_club.upgrade.move_in import move_in
from pisti_runtime.capacity import WATCH_SECONDS, DiskWatch
from pisti_runtime.service import CannotStartError, Service, run_service
from pisti_runtime.store import Store
from pisti_runtime.tasks import until_done


async def wire(service: Service, settings: ClubSettings) -> None:
    bus, tasks = service.bus, service.tasks
    try:
        database = Database(settings.database)
        await until_done(lambda: database.read(require_usable, metadata.tables))
        await until_done(lambda: database.write(migrate))
    except UnusableDatabaseError as error:
        raise CannotStartError(str(error)) from None
    except OSError as error:
        raise CannotStartError(f"{error.strerror}: change PISTI_DATA_DIR.") from None
    except CommandError:
        raise CannotStartError("Its database was written by a newer release.") from None
    store = Store(settings, tasks)
    await store.check_server()
    await until_done(partial(move_in, store, database))

    service.checks.append(database.check)
    if not settings.database_url:
        tasks.every(WATCH_SECONDS, DiskWatch(settings.data_dir).check)
    await wiring.serve(bus, tasks, database, store, settings)


run_service("club", ClubSettings, wire)
