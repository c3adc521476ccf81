"""The connections to the emulator. Each is a Unix socket or a port on loopback."""

import json
import re
import socket
import socketserver
import threading
from contextlib import suppress

from tests.support.fakes.pi import eventually


def _connected(path, timeout):
    line = socket.socket(socket.AF_UNIX)
    eventually(lambda: line.connect_ex(str(path)) == 0)
    line.settimeout(timeout)
    return line


class Monitor:
    """A client for QEMU's machine protocol (QMP)."""

    def __init__(self, path):
        self._file = _connected(path, 300).makefile("rw")
        self.events = []
        self.ask("qmp_capabilities")

    def ask(self, command, arguments=None):
        print(json.dumps({"execute": command, "arguments": arguments or {}}), file=self._file)
        self._file.flush()
        while "return" not in (reply := self._next()):
            assert "error" not in reply, reply
        return reply["return"]

    def wait_for(self, event):
        while not (found := [each for each in self.events if each["event"] == event]):
            self._next()
        self.events.remove(found[0])
        return found[0]["data"]

    def _next(self):
        reply = json.loads(self._file.readline())
        if "event" in reply:
            self.events.append(reply)
        return reply


class Pins:
    """Reads and drives the emulated board's PL061 GPIO chip, by QEMU's test protocol."""

    _LEVELS = 0x090303FC

    def __init__(self, path, monitor):
        self._file = _connected(path, 60).makefile("rw")
        parts = monitor.ask("qom-list", {"path": "/machine/unattached"})
        chip = next(each["name"] for each in parts if each["type"] == "child<pl061>")
        self._chip = f"/machine/unattached/{chip}"

    def level(self, pin):
        return bool(int(self._ask(f"readl {self._LEVELS}"), 16) >> pin & 1)

    def drive(self, pin, level):
        self._ask(f"set_irq_in {self._chip} unnamed-gpio-in {pin} {level}")

    def _ask(self, command):
        print(command, file=self._file, flush=True)
        reply = self._file.readline()
        assert reply.startswith("OK"), reply
        return reply[2:]


class Shell:
    """systemd's debugging shell, which only the kernel's command line can turn on."""

    def __init__(self, path):
        self._line = _connected(path, 900)
        self._read_until(r"# $")
        self._line.sendall(b"stty -echo; PS1= TERM=dumb; export SYSTEMD_PAGER= SYSTEMD_COLORS=0\n")
        self.run("bind 'set enable-bracketed-paste off'")

    def attempt(self, command):
        """Runs a command in the guest, and returns its exit status and output."""
        self._line.sendall(f"echo '<'begun'>'; ({command}) 2>&1 | cat; ".encode())
        self._line.sendall(b"echo '<'ended ${PIPESTATUS[0]}'>'\n")
        output, status = self._read_until(r"(?s)<begun>(.*)<ended (\d+)>").groups()
        return int(status), output.replace("\r", "").strip()

    def run(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"{command}: {output}"
        return output

    def _read_until(self, pattern):
        heard = b""
        while not (found := re.search(pattern, heard.decode(errors="replace"))):
            more = self._line.recv(65536)
            assert more, f"the emulator stopped after {heard[-500:]}"
            heard += more
        return found


class Relay(socketserver.ThreadingTCPServer):
    """Forwards connections to a phone in the guest.

    Requests are addressed to the box, as a real phone's would be.
    """

    daemon_threads = True

    def __init__(self, onward):
        super().__init__(("127.0.0.1", 0), None)
        self._onward = onward
        self.address = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, near, _):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._onward)) as far:
            threading.Thread(target=_carry, args=(near, far), daemon=True).start()
            _carry(far, near)


def _carry(source, sink):
    with suppress(OSError):
        while piece := source.recv(65536):
            if piece.startswith((b"GET /", b"POST /")):
                piece = re.sub(rb"(?im)^host: [^\r]*", b"Host: 198.51.100.1", piece, count=1)
            sink.sendall(piece)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
