"""A real nginx on loopback, with TLS and the configuration that docs/hosts/server.md gives."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.manual import page
from tests.support.party import wait_until

HOSTING = page("hosts/server")
SITE, HEADERS, ROUTING, ROUTED_PASS = re.findall(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)
IDLE_SECONDS = 5


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _with(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def _configuration(folder, port, backends):
    site = SITE
    if len(backends) == 2:
        site = ROUTING + re.sub(r"proxy_pass .*", lambda _: ROUTED_PASS, SITE)
    changes = {"listen 443": f"listen 127.0.0.1:{port}", "/etc/ssl": folder, "/etc/nginx": folder}
    changes |= {f"127.0.0.1:{8350 + n}": f"127.0.0.1:{at}" for n, at in enumerate(backends)}
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return f"""daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}
        http {{ access_log {folder}/access.log; {scratch} {_with(site, changes)} }}"""


@contextmanager
def nginx(folder, port, *backends):
    """Only ports, paths and the idle timeout differ from the page."""
    folder.mkdir()
    request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=example.org"
    files = "-keyout example.org.key -out example.org.crt"
    subprocess.run(
        f"openssl {request} {files}".split(), cwd=folder, check=True, capture_output=True
    )
    (folder / "volcano.conf").write_text(_with(HEADERS, {"60s": f"{IDLE_SECONDS}s"}))
    (folder / "nginx.conf").write_text(_configuration(str(folder), port, backends))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or _listens(port))
            assert process.poll() is None
            yield
        finally:
            process.terminate()
