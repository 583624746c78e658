"""The build hook, against an npm registry on loopback whose certificate comes from a private authority."""

import base64
import hashlib
import io
import json
import os
import runpy
import ssl
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import trustme

HOOK = runpy.run_path(str(Path(__file__).parents[2] / "bundle/hook.py"))
MANIFEST = {"name": "engine", "version": "1.0.0"}


def tarball():
    packed, content = io.BytesIO(), json.dumps(MANIFEST).encode()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        entry = tarfile.TarInfo("package/package.json")
        entry.size = len(content)
        archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


TARBALL = tarball()
INTEGRITY = "sha512-" + base64.b64encode(hashlib.sha512(TARBALL).digest()).decode()


class Registry(BaseHTTPRequestHandler):
    def do_GET(self):
        address = f"https://127.0.0.1:{self.server.server_port}/engine/-/engine-1.0.0.tgz"
        version = MANIFEST | {"dist": {"tarball": address, "integrity": INTEGRITY}}
        listing = {"name": "engine", "dist-tags": {"latest": "1.0.0"}, "versions": {"1.0.0": version}}
        body = TARBALL if self.path.endswith(".tgz") else json.dumps(listing).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def project(tmp_path, monkeypatch):
    """One pinned package, and an environment that knows only the registry, for which `ca/own.pem` vouches."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    (tmp_path / "ca").mkdir()
    authority.cert_pem.write_to_path(tmp_path / "ca/own.pem")
    server = ThreadingHTTPServer(("127.0.0.1", 0), Registry)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    for name in set(os.environ) - {"PATH"}:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("DENO_NO_UPDATE_CHECK", "1")
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"https://127.0.0.1:{server.server_port}/")
    lock = {
        "version": "5",
        "specifiers": {"npm:engine@1.0.0": "1.0.0"},
        "npm": {"engine@1.0.0": {"integrity": INTEGRITY}},
        "workspace": {"packageJson": {"dependencies": ["npm:engine@1.0.0"]}},
    }
    (tmp_path / "deno.lock").write_text(json.dumps(lock))
    (tmp_path / "package.json").write_text(json.dumps({"dependencies": {"engine": "1.0.0"}}))
    yield tmp_path
    server.shutdown()
    server.server_close()


def fetched(project):
    HOOK["fetch"](project)
    return json.loads((project / "node_modules/engine/package.json").read_text())


def test_an_unknown_authority_is_not_trusted(project):
    with pytest.raises(RuntimeError, match="PIP_CERT"):
        fetched(project)


@pytest.mark.parametrize("variable", ["PIP_CERT", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"])
def test_a_variable_names_the_certificate(project, monkeypatch, variable):
    trustme.CA().cert_pem.write_to_path(project / "other.pem")
    monkeypatch.setenv("DENO_CERT", str(project / "other.pem"))  # one setting does not hide another
    monkeypatch.setenv(variable, str(project / "ca/own.pem"))
    assert fetched(project) == MANIFEST


@pytest.mark.parametrize(("file", "section"), [(".config/pip/pip.conf", "global"), (".pip/pip.conf", "install")])
def test_pips_configuration_names_the_certificate(project, file, section):
    (project / file).parent.mkdir(parents=True)
    (project / file).write_text(f"[{section}]\ncert = ~/ca/own.pem\n")
    assert fetched(project) == MANIFEST


def test_a_folder_of_certificates_is_trusted(project, monkeypatch):
    monkeypatch.setenv("PIP_CERT", str(project / "ca"))
    assert fetched(project) == MANIFEST


def test_the_systems_store_is_trusted(project, monkeypatch):
    """SSL_CERT_FILE moves the system's store. The hook does not read it here, so Deno must use that store."""
    monkeypatch.setitem(HOOK["fetch"].__globals__, "CERTIFICATE_VARIABLES", ())
    monkeypatch.setenv("SSL_CERT_FILE", str(project / "ca/own.pem"))
    assert fetched(project) == MANIFEST
