"""The set-up scripts on other systems, whose package managers are stand-ins that log what they are asked."""

import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager

ROOT = Path(__file__).parents[1]
UBUNTU_22 = {"redis-server": "5:6.0.16-1ubuntu1"}
UBUNTU_24 = {"redis-server": "5:7.0.15-1build2", "nats-server": "2.10.7-1"}
DEBIAN = UBUNTU_24 | {"chromium": "156.0-1", "kubernetes-client": "1.20.5-1"}


class System:
    """Nothing real is on its PATH but `awk` and `env`."""

    def __init__(self, folder):
        self.folder, self.log = folder, folder / "log"
        self.log.touch()
        for tool in ("awk", "env"):
            (folder / tool).symlink_to(shutil.which(tool))

    def add(self, name, script=""):
        (self.folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >>"{self.log}"\n{script}\n')
        (self.folder / name).chmod(0o755)

    def add_apt(self, versions, user=0):
        offers = (f'{name}) echo "$2 | {version} | main Packages" ;;' for name, version in versions.items())
        self.add("apt-cache", f'case $2 in dpkg) echo "dpkg | 1 | main Packages" ;; {" ".join(offers)} esac')
        self.add("id", f"echo {user}")
        self.add("apt-get")
        self.add("systemctl")

    def run(self, script, *arguments):
        env = {"PATH": str(self.folder), "SBIN": str(self.folder)}
        command = [ROOT / "deploy" / script, *arguments]
        return subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True)

    def install(self, *programs):
        return self.run("install-programs.sh", *programs)

    def asked(self, pattern):
        return re.findall(pattern, self.log.read_text(), re.MULTILINE)


@pytest.fixture
def system(tmp_path):
    system = System(tmp_path)
    system.add("python3", '[ "$1" != -c ]')
    return system


@pytest.mark.parametrize("apt_status", [0, 100])
def test_a_server_that_apt_installs_is_switched_off_and_no_other_is(system, apt_status):
    system.add_apt(DEBIAN)
    system.add("apt-get", f"exit {apt_status}")
    system.add("redis-server")
    assert system.install("nats-server", "redis-server").returncode == bool(apt_status)
    assert system.asked("--no-install-recommends (.*)") == ["nats-server"]
    assert system.asked("^systemctl (.*)") == ["disable --now nats-server"]


def test_pgbouncer_is_switched_off_too(system):
    system.add_apt(DEBIAN)
    assert system.install("pgbouncer").returncode == 0
    assert system.asked("^systemctl (.*)") == ["disable --now pgbouncer"]


def test_a_server_is_switched_off_without_systemd(system):
    system.add_apt(DEBIAN)
    system.add("systemctl", "exit 1")
    system.add("update-rc.d")
    system.add("service")
    assert system.install("redis-server").returncode == 0
    assert system.asked("^(?:update-rc.d|service) (.*)") == ["redis-server disable", "redis-server stop"]


def test_someone_without_sudo_is_given_the_commands(system):
    system.add_apt(DEBIAN, user=1000)
    result = system.install("redis-server")
    assert (result.returncode, system.asked("^apt-get")) == (1, [])
    assert "sudo apt-get install redis-server && sudo systemctl disable --now redis-server" in result.stderr


def test_where_apts_servers_will_not_do_nothing_is_installed_and_their_sources_are_named(system):
    system.add_apt(UBUNTU_22)
    result = system.install("nats-server", "redis-server")
    assert (result.returncode, system.asked("^apt-get")) == (1, [])
    assert "apt has no Redis 7 or newer. Add" in result.stderr
    assert "apt has no nats-server. Put" in result.stderr


def test_debian_has_the_test_tools_in_apt(system):
    system.add_apt(DEBIAN)
    assert system.install("chromium", "kubectl").returncode == 0
    assert system.asked("--no-install-recommends (.*)") == ["chromium kubernetes-client"]


@pytest.mark.parametrize("offered", [["chromium-headless-shell"], []])
def test_the_headless_shell_is_installed_only_where_apt_has_it(system, offered):
    system.add_apt(DEBIAN | dict.fromkeys(offered, "156.0-1"))
    assert system.install("chromium-headless-shell").returncode == 0
    assert system.asked("--no-install-recommends (.*)") == offered


def test_ubuntu_gets_playwrights_chromium_and_goes_on_without_kubectl(system):
    system.add_apt(UBUNTU_24)
    result = system.install("chromium", "kubectl")
    assert (result.returncode, system.asked("^apt-get")) == (0, [])
    assert system.asked("-m playwright (.*)") == ["install-deps chromium", "install chromium"]
    assert "snap install kubectl" in result.stdout


def test_homebrew_is_not_asked_for_chromium(system):
    system.add("brew")
    assert system.install("redis-server", "chromium", "kubectl").returncode == 0
    assert system.asked("^brew install (.*)") == ["redis", "kubectl"]


def test_chrome_and_kustomize_are_used_where_they_are(system):
    for program in ("brew", "google-chrome", "kustomize"):
        system.add(program)
    assert (system.install("chromium", "kubectl").returncode, system.asked(".+")) == (0, [])


@pytest.mark.parametrize(
    ("pythons", "status", "said"),
    [
        ({"python3": "3 11 Linux x86_64", "python3.14": "3 14 Linux x86_64"}, 0, "python3.14\n"),
        ({"python3": "3 12 Linux x86_64"}, 0, "python3\n"),
        ({"python3": "3 15 Linux x86_64", "python3.13": "3 13 Linux x86_64"}, 0, "python3.13\n"),
        ({"python3": "3 13 Darwin x86_64", "python3.12": "3 12 Darwin arm64"}, 0, "python3.12\n"),
        ({"python3": "3 15 Darwin arm64"}, 1, "Python 3.11 to 3.14"),
        ({"python3": "3 10 Linux x86_64"}, 1, "Python 3.11 to 3.14"),
        ({"python3": "3 13 Darwin x86_64"}, 1, "no build for Intel Macs"),
    ],
)
def test_a_python_that_works_is_chosen_or_the_limit_is_named(system, pythons, status, said):
    for name, kind in pythons.items():
        system.add(name, f"echo {kind}")
    result = system.run("choose-python.sh")
    assert result.returncode == status
    assert said in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("target", "programs"),
    [("lint", set()), ("dist", set()), ("run", {"nats-server", "redis-server"})],
)
def test_a_target_installs_only_the_programs_that_it_needs(target, programs):
    steps = subprocess.check_output(["make", "--dry-run", "--always-make", target], cwd=ROOT, text=True)
    assert set(" ".join(re.findall(r"install-programs.sh ([\w -]+)", steps)).split()) - {"venv"} == programs


def test_the_packages_licence_names_that_of_every_work_in_the_page():
    credits = (ROOT / "web/src/features/help/Credits.svelte").read_text("utf-8")
    locked = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"]
    held = {locked[work]["license"] for work in re.findall(r"(node_modules/.+)/LICENSE", credits)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    expression = ProjectMetadata(str(ROOT), PluginManager(), project).core.license_expression
    # Packages that say MIT hold the jumbo deck's art and Unicode's table of look-alikes.
    assert {name.removesuffix("-only") for name in expression.split(" AND ")} == held | {
        "CC0-1.0",
        "Unicode-DFS-2016",
        # Pyodide, the Python in it, and NumPy.
        *("MPL-2.0", "PSF-2.0", "BSD-3-Clause"),
    }
