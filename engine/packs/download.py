"""Fetches one file from an address, within limits of size and time."""

import ipaddress
import ssl
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse, IncompleteRead
from threading import Thread
from time import monotonic
from urllib.parse import quote, urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler

import certifi

from linework.engine.errors import LineworkError, UsageError
from linework.engine.files import limits
from linework.engine.files.text import printable

Progress = Callable[[int, int | None], object]
"""It is given the bytes that have come, and the whole size if the server has said it."""

_REDIRECTS = (301, 302, 303, 307, 308)
_CHUNK_BYTES = 65_536
_SECONDS_BETWEEN_REPORTS = 0.1


class DownloadError(LineworkError):
    def __init__(self, address: str, cause: str, status: int = 0) -> None:
        super().__init__(printable(f"Cannot download {address[:300]}: {cause}"))
        self.status = status


@dataclass(frozen=True)
class Downloaded:
    """`address` is where the last redirect led."""

    address: str
    content: bytes


def download(address: str, most_bytes: int, progress: Progress | None = None) -> Downloaded:
    """Raises UsageError for an address that Linework does not use, and DownloadError unless the whole file comes."""
    check_address(address)
    transfer, outcome = _Transfer(address, most_bytes), Future[Downloaded]()

    def run() -> None:
        try:
            outcome.set_result(transfer.run())
        except Exception as error:
            outcome.set_exception(error)

    # A socket's timeout starts again with each byte, so only another thread can keep to a limit on the whole.
    Thread(target=run, daemon=True).start()
    deadline = monotonic() + limits.DOWNLOAD_SECONDS
    try:
        while not wait([outcome], _SECONDS_BETWEEN_REPORTS).done:
            if monotonic() > deadline:
                raise DownloadError(address, f"it took longer than the limit of {limits.DOWNLOAD_SECONDS} seconds.")
            if progress:
                progress(len(transfer.received), transfer.size)
        return outcome.result()
    finally:
        transfer.is_wanted = False
        if progress:
            progress(len(transfer.received), len(transfer.received))


def check_address(address: str) -> None:
    if problem := _problem_with(address):
        raise UsageError(printable(f"Linework does not download from {address[:300]}: {problem}"))


def followed(address: str, link: str) -> str:
    """Where a redirect or an index at `address` leads. Raises DownloadError if that is less safe than `address`."""
    try:
        target = urljoin(address, link)
        is_weaker = urlsplit(address).scheme == "https" != urlsplit(target).scheme
    except ValueError:
        target, is_weaker = link, False
    if problem := "that is not an https address." if is_weaker else _problem_with(target):
        raise DownloadError(address, f"it leads on to {target[:300]}, and {problem}")
    return target


def _problem_with(address: str) -> str:
    try:
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https"):
            return "an address must start with https://."
        if not parts.hostname or parts.port == 0:
            return "that is not a whole address."
    except ValueError:
        return "that is not a whole address."
    if "@" in parts.netloc:
        return "an address cannot hold a user's name or password."
    if parts.scheme == "http" and not _is_on_this_computer(address):
        return "plain http is only for this computer, since others on the way could change the file. Use https."
    return ""


def _is_on_this_computer(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class _Transfer:
    def __init__(self, address: str, most_bytes: int) -> None:
        self._address, self._most_bytes = address, most_bytes
        self.received, self.is_wanted = bytearray(), True
        self.size: int | None = None

    def run(self) -> Downloaded:
        address = self._address
        try:
            for _ in range(limits.REDIRECTS + 1):
                with _request(address) as response:
                    if response.status not in _REDIRECTS:
                        return Downloaded(address, self._body(response))
                    address = followed(address, response.headers.get("Location", ""))
        except (OSError, HTTPException, ValueError) as error:
            raise DownloadError(self._address, _cause(error)) from None
        raise DownloadError(self._address, f"it redirects more than {limits.REDIRECTS} times.")

    def _body(self, response: HTTPResponse) -> bytes:
        if response.status != 200:
            answer = f"{response.status} {response.reason[:60]}".strip()
            raise DownloadError(self._address, f"the server answered '{answer}'.", response.status)
        self.size = response.length
        while self.is_wanted and max(self.size or 0, len(self.received)) <= self._most_bytes:
            if not (chunk := response.read1(_CHUNK_BYTES)):
                if len(self.received) < (self.size or 0):
                    raise IncompleteRead(b"")
                return bytes(self.received)
            self.received += chunk
        raise DownloadError(self._address, f"it is larger than the limit of {self._most_bytes // limits.MEGABYTE} MB.")


def _request(address: str) -> HTTPResponse:
    """Makes one request. The opener has no handler for redirects, files or FTP."""
    parts, opener = urlsplit(address), OpenerDirector()
    opener.addheaders = [("User-Agent", "Linework")]
    opener.add_handler(HTTPHandler())
    if parts.scheme == "https":
        context = ssl.create_default_context()
        context.load_verify_locations(certifi.where())  # Python for macOS does not see the system's certificates
        opener.add_handler(HTTPSHandler(context=context))
    if not _is_on_this_computer(address):
        opener.add_handler(ProxyHandler())
    path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
    spelt = parts._replace(netloc=parts.netloc.encode("idna").decode(), path=path, query=query, fragment="")
    response: HTTPResponse = opener.open(spelt.geturl(), timeout=limits.SILENT_SECONDS)
    return response


def _cause(error: Exception) -> str:
    from socket import gaierror

    match error.args[0] if error.args and isinstance(error.args[0], Exception) else error:
        case ssl.SSLCertVerificationError(verify_message=why):
            return f"its certificate cannot be trusted ({why.rstrip('.')})."
        case TimeoutError():
            return f"the server was silent for {limits.SILENT_SECONDS} seconds."
        case gaierror():
            return "its server cannot be found. Check the address, and that you are online."
        case ConnectionRefusedError():
            return "no server answers there."
        case IncompleteRead() | ConnectionError() | ssl.SSLEOFError():
            return "the connection broke before the whole file had come. Try again."
        case ssl.SSLError():
            return "the server does not offer a secure connection."
        case HTTPException():
            return "the answer is not that of a web server."
        case other:
            return f"{getattr(other, 'strerror', None) or other}."
