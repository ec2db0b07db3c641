"""Starting and stopping."""

import os
import re
import shutil
import signal
import subprocess
import sys
from urllib.request import Request, urlopen

import psutil
import pytest

from benchmarks.server import ROOT, free_port, running_site, wait_for
from tests.server.helpers import Visitor, answer, manage, new_topic, sending, status_of, until


def worker_of(site):
    return max(psutil.Process(site.process.pid).children(), key=psutil.Process.num_threads)


def holds_the_sheet(data_dir):
    """Whether the database file alone, as someone would copy it, has Visitor's first player."""
    return "阿明".encode() in (data_dir / "sheets.sqlite3").read_bytes()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_answers_whoever_waits_and_stops_with_a_complete_file(data_dir, stop):
    with (
        running_site(data_dir) as site,
        sending(site, f"GET /push?{new_topic()}=1&wait=1") as watcher,
        sending(site, "POST /api/v1/game", "Content-Length: 9") as upload,
    ):
        Visitor(site.url).start()
        os.killpg(site.process.pid, stop)
        assert (answer(watcher)[0], answer(upload)[0]) == (204, 408)
        assert site.process.wait(20) == 0
    assert (data_dir / "server.log").read_text() == f"Serving (Ctrl-C stops it):\n  {site.url}/\n"
    assert holds_the_sheet(data_dir)
    assert not (data_dir / "sheets.sqlite3-wal").exists()


def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_command(data_dir):
    with running_site(data_dir) as site:
        Visitor(site.url).start()
        worker = worker_of(site)
        worker.kill()
        worker.wait(40)
        assert wait_for(site.url, lambda: site.process.poll() is None)
        worker = worker_of(site)
        site.process.kill()
        until(lambda: has_ended(worker))
    assert holds_the_sheet(data_dir)
    with running_site(data_dir, PORT=site.url.rpartition(":")[2]) as again:
        assert status_of(f"{again.url}/readyz") == 200


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_static_files_are_fingerprinted_and_compressed_and_the_secret_is_private(site, site_dir):
    with urlopen(f"{site.url}/en/") as page:
        path = re.search(r"/static/site/site\.\w{12}\.css", page.read().decode())[0]
    with urlopen(Request(site.url + path, headers={"Accept-Encoding": "br"})) as style:
        assert style.headers["Content-Encoding"] == "br"
        assert "immutable" in style.headers["Cache-Control"]
    assert (site_dir / "secret-key").stat().st_mode & 0o077 == 0


def assert_one_line(started, advice):
    assert started.returncode == 1
    assert re.fullmatch(f"Cannot start: .*{advice}.*\n", started.stderr)


def test_a_port_in_use_gets_a_message(site, tmp_path):
    assert_one_line(manage(tmp_path, PORT=site.url.rpartition(":")[2]), "Check HOST, PORT")


def test_a_missing_host_name_says_what_to_set(tmp_path):
    assert_one_line(manage(tmp_path, HTTPS="1"), "set ALLOWED_HOSTS")


def test_a_read_only_data_directory_gets_a_message(tmp_path):
    tmp_path.chmod(0o500)
    # Root may write anywhere, unless it gives up that capability.
    launcher = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
    assert_one_line(manage(tmp_path, launcher=launcher), "DATA_DIR can be written")


def disk_full_after(size):
    return ["prlimit", f"--fsize={size}"]


def test_a_full_disk_at_the_first_start_leaves_no_empty_secret(site, tmp_path):
    assert_one_line(manage(tmp_path, launcher=disk_full_after(0)), "free space")
    assert list(tmp_path.glob("secret*")) == []


def test_a_full_disk_leaves_no_half_of_a_static_file(site, tmp_path):
    in_memory = {"DATABASE_URL": "sqlite://:memory:"}
    assert_one_line(manage(tmp_path, launcher=disk_full_after(3000), **in_memory), "free space")
    assert [path for path in (tmp_path / "static").rglob("*") if path.is_file()] == []


def test_an_empty_secret_is_replaced(tmp_path):
    (tmp_path / "secret-key").touch()
    manage(tmp_path, "check").check_returncode()
    assert len((tmp_path / "secret-key").read_text()) >= 50


def test_runserver_works_too(tmp_path):
    port = str(free_port())
    command = [sys.executable, "manage.py", "runserver", "--noreload", port]
    with running_site(tmp_path, command, PORT=port) as site:
        with urlopen(f"{site.url}/zh-hans/") as page:
            assert 'lang="zh-Hans"' in page.read().decode()
        assert status_of(f"{site.url}/static/site/site.css") == 200


def test_an_old_python_is_named_and_what_it_left_does_not_break_the_retry(tmp_path):
    def script(path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)

    def make(python):
        command = ["make", ".venv/site-installed", f"PYTHON={python}", "PIP=true"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "requirements.txt").touch()
    script(tmp_path / "old", 'test "$1" = --version && echo Python 3.9.6')
    assert "needs Python 3.11 or later, and ./old is Python 3.9.6" in make("./old").stderr
    assert not (tmp_path / ".venv").exists()

    for left in ("python", "pip"):
        script(tmp_path / ".venv/bin" / left, "exit 1")
    # Installing pip into the new environment would take seconds.
    script(
        tmp_path / "new", f'test "$2" = venv && set -- "$@" --without-pip; {sys.executable} "$@"'
    )
    make("./new").check_returncode()
    subprocess.run([tmp_path / ".venv/bin/python", "-c", "import tomllib"], check=True)
