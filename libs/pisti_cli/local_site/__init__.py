"""The whole site as processes on this machine: for `pisti up`, tests, chaos runs and load."""

from pisti_cli.local_site.data_folder import Secrets
from pisti_cli.local_site.errors import SiteError
from pisti_cli.local_site.process import Process
from pisti_cli.local_site.site import LocalSite

__all__ = ["LocalSite", "Process", "Secrets", "SiteError"]
