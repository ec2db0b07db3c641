"""docs/deployment.md, tried for real: nginx, backup and restore, and the move to PostgreSQL."""

import json
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.error import HTTPError

import pytest

from benchmarks.server import ROOT, free_port, running_site
from tests.server.helpers import Visitor, another_worker, manage, new_topic
from tools import postgres

PUBLIC = {"HTTPS": "1", "ALLOWED_HOSTS": "mahjong.example"}
MANUAL = (ROOT / "docs/deployment.md").read_text("utf-8")


def program(name, package):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    return found or pytest.skip(f"needs {name} (Debian: apt-get install {package})")


@contextmanager
def nginx(folder, upstream):
    """docs/nginx.conf on loopback, with every path inside `folder`."""
    port = free_port()
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", folder / "key.pem", "-out", folder / "fullchain.pem"]
    request = [program("openssl", "openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"]
    subprocess.run([*request, *subject, *files], check=True, capture_output=True)
    site = (
        re.sub(
            "/etc/ssl/mahjong|/var/l(?:og|ib)/nginx",
            str(folder),
            (ROOT / "docs/nginx.conf").read_text(),
        )
        .replace("127.0.0.1:8000", upstream.removeprefix("http://"))
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
    )
    scratch = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    user = "user root;" if os.geteuid() == 0 else ""
    (folder / "nginx.conf").write_text(
        f"{user} pid {folder}/pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    )
    command = [
        program("nginx", "nginx-light"),
        "-e",
        folder / "error.log",
        "-c",
        folder / "nginx.conf",
    ]
    subprocess.run(command, check=True)
    try:
        yield Visitor(f"https://127.0.0.1:{port}", folder / "fullchain.pem")
    finally:
        subprocess.run([*command, "-s", "stop"], check=True)


def test_the_deployment_check_is_clean(tmp_path):
    checked = manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **PUBLIC)
    assert checked.stderr + checked.stdout == "System check identified no issues (0 silenced).\n"


def test_behind_nginx_a_sheet_works_and_its_link_is_in_no_log(data_dir, tmp_path):
    with running_site(data_dir, **PUBLIC) as site, nginx(tmp_path, site.url) as visitor:
        page = visitor.read("/en/?rules=mcr&points=9")
        assert f'rel="canonical" href="{visitor.url}/en/' in page
        assert "max-age=31536000" in visitor.last.headers["Strict-Transport-Security"]
        fragment = "/en/?rules=mcr&points=9&fragment=" + re.search(r"fragment=(\w+)", page)[1]
        assert "<html" not in visitor.read(fragment, **{"HX-Request": "true"})
        sheet = visitor.start()
        assert visitor.points(sheet) == [24]

        topic = new_topic()
        with another_worker(data_dir) as elsewhere, ThreadPoolExecutor(1) as phone:
            news = phone.submit(visitor.read, f"/push?{topic}=1&wait=1")
            elsewhere(f"notify('{topic}', 2)")
            assert json.loads(news.result()) == {topic: 2}

        site.process.terminate()
        site.process.wait(20)
        assert visitor.read("/en/?rules=mcr&points=9") == page  # from the proxy's cache
        with pytest.raises(HTTPError, match="502"):
            visitor.read(sheet)

    logs = "".join(log.read_text() for log in tmp_path.rglob("*.log"))
    assert "points=9" in logs
    assert sheet.split("/")[-2] not in logs
    assert topic not in logs


def documented(command, folder, **variables):
    """Run the manual's one command that holds these words."""
    (line,) = [each for each in re.findall("`([^`\n]+)`", MANUAL) if command in each]
    line = line.replace("FILE", "backup")
    subprocess.run(line, shell=True, check=True, cwd=folder, env=os.environ | variables)


def test_sqlite_backup_and_restore(data_dir, tmp_path):
    program("sqlite3", "sqlite3")
    with running_site(data_dir) as site:
        visitor = Visitor(site.url)
        sheet = visitor.start()
        manage(data_dir, "backup", tmp_path / "backup").check_returncode()
        visitor.record(sheet, 88)
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0
    documented('".restore', tmp_path, DATA_DIR=str(data_dir))
    with running_site(data_dir, SECRET_KEY="another" * 8) as site:
        assert Visitor(site.url).points(sheet) == [24]


def test_a_backup_of_the_wrong_directory_does_not_replace_a_good_one(tmp_path):
    (tmp_path / "backup").write_text("good")
    assert "Check DATA_DIR" in manage(tmp_path, "backup", tmp_path / "backup").stderr
    assert (tmp_path / "backup").read_text() == "good"


def test_the_move_to_postgresql_then_backup_and_restore(data_dir, tmp_path, postgresql):
    with running_site(data_dir) as site:
        sheet = Visitor(site.url).start()
    dump = tmp_path / "sheets.json"
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    manage(data_dir, "dumpdata", "--output", dump, **ascii_locale).check_returncode()

    variables = {"DATABASE_URL": postgresql, "PATH": f"{postgres.binaries()}:{os.environ['PATH']}"}
    manage(data_dir, "migrate", **variables).check_returncode()
    manage(data_dir, "loaddata", dump, **variables, **ascii_locale).check_returncode()
    with running_site(data_dir, **variables) as site:
        visitor = Visitor(site.url)
        visitor.record(sheet, 32)
        manage(data_dir, "backup", tmp_path / "backup", **variables).check_returncode()
        visitor.record(sheet, 88)
    documented("pg_restore", tmp_path, **variables)
    with running_site(data_dir, **variables) as site:
        visitor = Visitor(site.url)
        visitor.record(sheet, 48)
        assert visitor.points(sheet) == [24, 32, 48]
