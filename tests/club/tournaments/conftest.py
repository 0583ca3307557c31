import pytest


@pytest.fixture
def connection(database):
    with database.engine.execution_options(writes=True).begin() as opened:
        yield opened
